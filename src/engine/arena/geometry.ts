import { atan2, clamp, cos, sin } from '../core/maths.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Circle extends Point {
  radius: number;
}

/** A circle swept along a line. With no length it is a circle. */
export interface Capsule extends Circle {
  angle: number;
  length: number;
}

export const FULL_TURN = Math.PI * 2;

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.y - from.y);
}

export function isWithin(from: Point, to: Point, reach: number): boolean {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return x * x + y * y <= reach * reach;
}

export function touches(a: Circle, b: Circle): boolean {
  return isWithin(a, b, a.radius + b.radius);
}

export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function ahead(from: Point, angle: number, reach: number): Point {
  return { x: from.x + cos(angle) * reach, y: from.y + sin(angle) * reach };
}

/** The shortest turn from one angle to another, from -π to π. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - FULL_TURN * Math.round(turn / FULL_TURN);
}

/** Where one of several things points, about a middle of 0. A full turn spaces them evenly in a ring. */
export function fanAngle(index: number, count: number, spread: number): number {
  if (count === 1) return 0;
  return spread >= FULL_TURN ? (index * FULL_TURN) / count : spread * (index / (count - 1) - 0.5);
}

/** Whether a circle touches another at any point of a straight move. */
export function touchesOnTheWay(mover: Circle, moveX: number, moveY: number, other: Circle): boolean {
  const x = other.x - mover.x;
  const y = other.y - mover.y;
  const share = clamp((x * moveX + y * moveY) / (moveX * moveX + moveY * moveY || 1), 0, 1);
  return lengthOf(x - moveX * share, y - moveY * share) <= mover.radius + other.radius;
}

/** How far a point is from the capsule's edge. It is negative inside. */
export function gapTo(capsule: Capsule, point: Point): number {
  if (capsule.length === 0) return distance(capsule, point) - capsule.radius;
  const x = point.x - capsule.x;
  const y = point.y - capsule.y;
  const alongX = cos(capsule.angle);
  const alongY = sin(capsule.angle);
  const along = clamp(x * alongX + y * alongY, 0, capsule.length);
  return lengthOf(x - alongX * along, y - alongY * along) - capsule.radius;
}
