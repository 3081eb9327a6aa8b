import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { input } from '../platform/input/input.ts';
import { type WorldSize, watchSurface } from '../platform/input/play-surface.ts';
import { TwinStick, type TwinStickOptions } from '../platform/input/twin-stick.ts';

/** Twin-stick controls for as long as a component is shown. `surface` is the element that `world` fills. */
export function useTwinStick<Action extends string>(
  surface: RefObject<HTMLElement | null>,
  options: TwinStickOptions<Action> & { world: WorldSize },
): TwinStick<Action> {
  const latest = useRef(options);
  latest.current = options;
  const sticks = useMemo(
    () =>
      new TwinStick<Action>(input, {
        ...latest.current,
        onPause: () => latest.current.onPause(),
        onPress: (action) => latest.current.onPress?.(action),
      }),
    [],
  );
  const { width, height } = options.world;

  useLayoutEffect(() => sticks.listen(), [sticks]);
  useLayoutEffect(
    () => (surface.current ? watchSurface(input, sticks, surface.current, { width, height }) : undefined),
    [sticks, surface, width, height],
  );
  return sticks;
}
