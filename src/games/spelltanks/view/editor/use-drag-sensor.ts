import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useDownload } from '../../../../ui/use-download.ts';
import type { DragSensor } from './drag-sensor.ts';
import type { Dragging } from './dragging.ts';

/** dnd-kit is large, so it is fetched as the editor first opens. Presses work without it. */
export function useDragSensor(dragging: Dragging): DragSensor | undefined {
  const part = useDownload(() => import('./drag-sensor.ts'));
  const sensor = useMemo(() => part && new part.DragSensor(dragging), [part, dragging]);
  useLayoutEffect(() => () => sensor?.close(), [sensor]);
  return sensor;
}
