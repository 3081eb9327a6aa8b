import { expect, test } from 'vitest';
import type { Point } from '../../../../../engine/arena/geometry.ts';
import { exposedEdges, facingOf, onEdge, rockFrom } from './outline.ts';

/** Corners as "x,y x,y …". */
function polygon(corners: string): Point[] {
  return corners.split(' ').map((corner) => {
    const [x = 0, y = 0] = corner.split(',').map(Number);
    return { x, y };
  });
}

function outline(...polygons: string[]): string[] {
  const written = ({ x, y }: Point) => `${Math.round(x)},${Math.round(y)}`;
  return exposedEdges(polygons.map((corners) => rockFrom(polygon(corners))))
    .map((edge) => `${facingOf(edge)} ${written(edge.from)} ${written(onEdge(edge, edge.length))}`)
    .sort();
}

const BLOCK = ['ceiling 200,50 0,50', 'floor 0,0 200,0', 'wall 0,50 0,0', 'wall 200,0 200,50'];

test.each([
  ['wound clockwise', ['0,0 200,0 200,50 0,50']],
  ['wound the other way', ['0,50 200,50 200,0 0,0']],
  ['with a corner given twice', ['0,0 200,0 200,0 200,50 0,50']],
  ['made of two that abut', ['0,0 80,0 80,50 0,50', '80,50 200,50 200,0 80,0']],
  ['made of two that overlap', ['0,0 120,0 120,50 0,50', '80,0 200,0 200,50 80,50']],
  ['made of two a hairline apart', ['0,0 80,0 80,50 0,50', '80.3,0 200,0 200,50 80.3,50']],
  ['made of two triangles', ['0,0 200,0 0,50', '200,0 200,50 0,50']],
  ['with another buried in it', ['0,0 200,0 200,50 0,50', '20,10 60,10 60,40']],
])('a block %s has four edges', (_, polygons) => {
  expect(outline(...polygons)).toEqual(BLOCK);
});

test('a ramp sunk into a floor hides the floor under it, and shows only its part above', () => {
  expect(outline('0,0 200,0 200,50 0,50', '20,20 140,-40 140,20')).toEqual([
    'ceiling 200,50 0,50',
    'floor 0,0 60,0',
    'floor 140,0 200,0',
    'floor 60,0 140,-40',
    'wall 0,50 0,0',
    'wall 140,-40 140,0',
    'wall 200,0 200,50',
  ]);
});

test('a cave in a concave rock has a floor and a ceiling of its own', () => {
  const edges = outline('-100,-90 0,-90 0,-60 -70,-60 -70,-30 0,-30 0,0 -100,0');
  expect(edges).toContain('ceiling 0,-60 -70,-60');
  expect(edges).toContain('floor -70,-30 0,-30');
  expect(edges).toHaveLength(8);
});
