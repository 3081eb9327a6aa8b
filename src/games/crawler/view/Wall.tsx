import { useLayoutEffect, useRef } from 'preact/hooks';
import { openStream } from '../../../engine/core/random.ts';
import { Brush } from '../../../stage/brush.ts';
import { paintBricks } from '../../../stage/masonry.ts';
import { Picture } from '../../../ui/Icon.tsx';
import type { Scenery } from '../rules/content-schema.ts';
import { art } from './art.ts';
import './Wall.css';

const BRICK_REM = 2;

function paintWall(canvas: HTMLCanvasElement, colour: string): void {
  const { clientWidth, clientHeight } = canvas;
  // Painted in units that are pixels at the smallest size, so that bricks grow with the rest of the screen.
  const zoom = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const area = { x: 0, y: 0, width: clientWidth / zoom, height: clientHeight / zoom };
  const brush = new Brush(area.width, area.height, zoom * devicePixelRatio, canvas);
  paintBricks(brush, openStream('wall', colour), area, BRICK_REM * 16, colour);
}

export function Wall({ scenery }: { scenery: Scenery }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => paintWall(element, scenery.wall));
    observer.observe(element);
    return () => observer.disconnect();
  }, [scenery.wall]);
  return (
    <div class="wall">
      <canvas ref={canvas} />
      <Picture class="wall-web" src={art.get('cobweb')} />
      <Picture class="wall-hanging" src={art.get(scenery.hanging)} />
      <Picture class="wall-hanging" src={art.get(scenery.hanging)} />
    </div>
  );
}

export function Torch({ light }: { light: string }) {
  return (
    <div class="torch" style={{ '--light': light }}>
      <Picture src={art.get('torch')} />
      <Picture class="torch-flame" src={art.get('flame')} />
    </div>
  );
}
