// Turns an object's shape, in pixels, into a place in the level, in metres.

import { lengthOf, type Point, radians } from '../../../../engine/arena/geometry.ts';
import { BadInput } from '../../../../engine/core/bad-input.ts';
import type { Slab } from '../level-schema.ts';
import { type Bounds, boundsOf, turned } from '../shapes.ts';
import type { MapObject } from './objects.ts';

export const PIXELS_PER_METRE = 32;

const STEPS_PER_METRE = 10_000;
const STEPS_PER_RADIAN = 1_000_000;

const SHAPES = {
  point: 'a point',
  rectangle: 'a rectangle',
  ellipse: 'an ellipse',
  capsule: 'a capsule',
  polygon: 'a polygon',
  polyline: 'a polyline, which is not closed',
  text: 'a text',
};

export interface Size {
  width: number;
  height: number;
}

/** Adding 0 turns -0, which JSON would lose, into 0. */
export function rounded(value: number, steps = STEPS_PER_METRE): number {
  return Math.round(value * steps) / steps + 0;
}

function metres(pixels: number): number {
  return rounded(pixels / PIXELS_PER_METRE);
}

export function inMetres({ x, y }: Point): Point {
  return { x: metres(x), y: metres(y) };
}

/** A tile is a rectangle. A click with the rectangle tool leaves one with no size, which is a point. */
function shapeOf({ saved }: MapObject): keyof typeof SHAPES {
  if (saved.polygon) return 'polygon';
  if (saved.polyline) return 'polyline';
  if (saved.width === 0 && saved.height === 0) return 'point';
  if (saved.ellipse) return 'ellipse';
  if (saved.capsule) return 'capsule';
  return saved.text ? 'text' : 'rectangle';
}

function wrongShape(object: MapObject, expected: string): BadInput {
  return new BadInput(`expected ${expected}, not ${SHAPES[shapeOf(object)]}`);
}

/** Within half a turn either way. Tiled lets whole turns pile up. */
function angleOf({ saved: { rotation } }: MapObject): number {
  return radians(rotation - 360 * Math.round(rotation / 360));
}

/** In pixels, from a point given along the object's own sides. */
function onMap(object: MapObject, local: Point): Point {
  const { x, y } = turned(local, angleOf(object));
  return { x: object.origin.x + x, y: object.origin.y + y };
}

/** The point that is these shares of the way across and down the object's box. */
function inBox({ saved, anchor }: MapObject, across: number, down: number): Point {
  return { x: (across - anchor.x) * saved.width, y: (down - anchor.y) * saved.height };
}

function outlineOf(object: MapObject): Point[] {
  const box = [inBox(object, 0, 0), inBox(object, 1, 0), inBox(object, 1, 1), inBox(object, 0, 1)];
  return (object.saved.polygon ?? object.saved.polyline ?? box).map((corner) => onMap(object, corner));
}

function pixelBoundsOf(object: MapObject): Bounds {
  if (shapeOf(object) !== 'ellipse') {
    const outline = outlineOf(object);
    return boundsOf(outline.length > 0 ? outline : [object.origin]);
  }
  const { x, y } = onMap(object, inBox(object, 0.5, 0.5));
  const along = turned({ x: object.saved.width / 2, y: 0 }, angleOf(object));
  const athwart = turned({ x: 0, y: object.saved.height / 2 }, angleOf(object));
  const [across, down] = [lengthOf(along.x, athwart.x), lengthOf(along.y, athwart.y)];
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export function centreOf(object: MapObject): Point {
  const { left, top, right, bottom } = pixelBoundsOf(object);
  return inMetres({ x: (left + right) / 2, y: (top + bottom) / 2 });
}

/** The middle of its bottom, as it is seen, however it is turned. */
export function bottomOf(object: MapObject): Point {
  const { left, right, bottom } = pixelBoundsOf(object);
  return inMetres({ x: (left + right) / 2, y: bottom });
}

export function standingOn({ x, y }: Point, size: Size): Slab {
  return { x, y: rounded(y - size.height / 2), ...size, angle: 0 };
}

function withSize(slab: Slab): Slab {
  if (slab.width > 0 && slab.height > 0) return slab;
  throw new BadInput('it has no area: expected both a width and a height');
}

function boxOf(object: MapObject): Slab {
  return withSize({
    ...centreOf(object),
    width: metres(Math.abs(object.saved.width)),
    height: metres(Math.abs(object.saved.height)),
    angle: rounded(angleOf(object), STEPS_PER_RADIAN),
  });
}

/** The upright box round any shape. A point gets one of the given size, standing on it. */
export function uprightAreaOf(object: MapObject, sizeOfPoint?: Size): Slab {
  if (shapeOf(object) === 'point') {
    if (sizeOfPoint) return standingOn(bottomOf(object), sizeOfPoint);
    throw wrongShape(object, 'a rectangle');
  }
  const { left, top, right, bottom } = pixelBoundsOf(object);
  return withSize({
    ...centreOf(object),
    width: metres(right - left),
    height: metres(bottom - top),
    angle: 0,
  });
}

/** For what is not seen, and so need not be exact: any shape will do, and a box keeps its turn. */
export function areaOf(object: MapObject, sizeOfPoint?: Size): Slab {
  const isBoxed = !['point', 'polygon', 'polyline'].includes(shapeOf(object));
  return isBoxed ? boxOf(object) : uprightAreaOf(object, sizeOfPoint);
}

export function rectangleOf(object: MapObject): Slab {
  if (shapeOf(object) !== 'rectangle') throw wrongShape(object, 'a rectangle');
  return boxOf(object);
}

function isSame(a: Point | undefined, b: Point | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}

/** Without the corners that repeat their neighbour, as a double click or a closing point does. */
export function polygonOf(object: MapObject): Point[] {
  const shape = shapeOf(object);
  if (shape !== 'rectangle' && shape !== 'polygon') throw wrongShape(object, 'a rectangle or a polygon');
  const corners = outlineOf(object)
    .map(inMetres)
    .filter((corner, index, all) => !isSame(corner, all[index - 1]));
  if (isSame(corners[0], corners.at(-1))) corners.pop();
  if (corners.length < 3) throw new BadInput('it has no area: expected three corners or more');
  return corners;
}
