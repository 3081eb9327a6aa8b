import { clamp, least } from '../core/maths.ts';
import { type Circle, distance, lengthOf, type Point } from './geometry.ts';

/** World units to a tile. Descriptions call it a metre. */
export const TILE = 48;

/** What a tile stops, as bits. */
export const STOPS_BODIES = 1;
export const STOPS_SHOTS = 2;
const WALL = STOPS_BODIES | STOPS_SHOTS;
/** The room's own walls stop even what no tile does. */
export const BEYOND = 4;

export const TILE_MARKS = { floor: '.', cover: '#', pool: '~', hazard: '^' };
const STOPPED_BY: Record<string, number> = { [TILE_MARKS.cover]: WALL, [TILE_MARKS.pool]: STOPS_BODIES };

/** A circle this far into a wall counts as touching it, so that rounding never asks for another push. */
const SLACK = 1e-6;
/** Being pushed off one tile can put a circle on another. One that is not clear by now does not fit. */
const PUSHES_TO_SETTLE = 3;
/** How far outside the room something that ignores walls, like a strike, can be. */
const OUTSKIRTS = 2000;

/** A room's tiles. Everything beyond them is wall. */
export class Terrain {
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
  /** The centres of tiles. */
  readonly floor: Point[] = [];
  readonly hazards: Point[] = [];
  /** What each tile stops, row by row, with a border one tile wide that is `BEYOND`. */
  readonly bordered: Uint8Array;
  readonly #berthsByRadius = new Map<number, Point[]>();

  constructor(rows: readonly string[]) {
    this.columns = rows[0]?.length ?? 0;
    this.rows = rows.length;
    this.width = this.columns * TILE;
    this.height = this.rows * TILE;
    const marks = [...rows.join('')];
    this.bordered = new Uint8Array((this.columns + 2) * (this.rows + 2)).fill(BEYOND);
    rows.forEach((row, at) => {
      this.bordered.set(
        [...row].map((mark) => STOPPED_BY[mark] ?? 0),
        (at + 1) * (this.columns + 2) + 1,
      );
    });
    marks.forEach((mark, tile) => {
      if (mark === TILE_MARKS.floor) this.floor.push(this.centreOf(tile));
      if (mark === TILE_MARKS.hazard) this.hazards.push(this.centreOf(tile));
    });
  }

  /** The nearest tile, for a point outside. */
  tileAt({ x, y }: Point): number {
    const column = clamp(Math.floor(x / TILE), 0, this.columns - 1);
    return clamp(Math.floor(y / TILE), 0, this.rows - 1) * this.columns + column;
  }

  centreOf(tile: number): Point {
    return { x: ((tile % this.columns) + 0.5) * TILE, y: (Math.floor(tile / this.columns) + 0.5) * TILE };
  }

  stops(column: number, row: number, what: number): boolean {
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return true;
    return ((this.bordered[(row + 1) * (this.columns + 2) + column + 1] ?? WALL) & what) !== 0;
  }

  stopsAt({ x, y }: Point, what: number): boolean {
    return this.stops(Math.floor(x / TILE), Math.floor(y / TILE), what);
  }

  /** The point itself if it can be stood on, or else the nearest that can. */
  standable(point: Point): Point {
    if (!this.stopsAt(point, STOPS_BODIES)) return point;
    return least(this.floor, (centre) => distance(centre, point)) ?? point;
  }

  /** The nearest place where a circle is clear of every wall. If the room has none, the nearest floor. */
  roomFor(point: Point, radius: number): Point {
    const { x, y } = this.standable(point);
    const circle = { x, y, radius };
    const spot = this.#settle(circle)
      ? circle
      : least(this.#berthsFor(radius), (berth) => distance(berth, point));
    return spot ? { x: spot.x, y: spot.y } : { x, y };
  }

  #berthsFor(radius: number): Point[] {
    const berths =
      this.#berthsByRadius.get(radius) ??
      this.floor.map(({ x, y }) => ({ x, y, radius })).filter((circle) => this.#settle(circle));
    this.#berthsByRadius.set(radius, berths);
    return berths;
  }

  /** Keeps a chain of effects, each further out than the last, from wandering off for ever. */
  nearby({ x, y }: Point): Point {
    return {
      x: clamp(x, -OUTSKIRTS, this.width + OUTSKIRTS),
      y: clamp(y, -OUTSKIRTS, this.height + OUTSKIRTS),
    };
  }

  /** The point itself if a shot could start there, or else the nearest floor. */
  inOpen(point: Point): Point {
    return this.stopsAt(point, STOPS_SHOTS) ? this.standable(point) : point;
  }

  /** The share of a move that is made before a tile stops it. It walks every tile crossed, so it skips none. */
  freeShare(x: number, y: number, moveX: number, moveY: number, what: number): number {
    let column = Math.floor(x / TILE);
    let row = Math.floor(y / TILE);
    const lastColumn = Math.floor((x + moveX) / TILE);
    const lastRow = Math.floor((y + moveY) / TILE);
    while (column !== lastColumn || row !== lastRow) {
      const toSide = column === lastColumn ? 2 : ((moveX > 0 ? column + 1 : column) * TILE - x) / moveX;
      const toEnd = row === lastRow ? 2 : ((moveY > 0 ? row + 1 : row) * TILE - y) / moveY;
      if (toSide <= toEnd) column += Math.sign(moveX);
      else row += Math.sign(moveY);
      if (this.stops(column, row, what)) return Math.min(toSide, toEnd, 0.999999);
    }
    return 1;
  }

  sees(from: Point, to: Point): boolean {
    return this.freeShare(from.x, from.y, to.x - from.x, to.y - from.y, STOPS_SHOTS) === 1;
  }

  /** Moves a circle as far as it can go, sliding along what stops it. Returns whether anything did. */
  slide(circle: Circle, moveX: number, moveY: number): boolean {
    // Strides shorter than the radius keep the centre out of walls, so the way out is never in doubt.
    const strides = Math.ceil(lengthOf(moveX, moveY) / (circle.radius * 0.75));
    let stopped = false;
    for (let stride = 0; stride < strides; stride++) {
      const { x, y } = circle;
      circle.x += moveX / strides;
      circle.y += moveY / strides;
      if (!this.pushOut(circle)) continue;
      stopped = true;
      if (this.#settle(circle)) continue;
      // The gap is too narrow: each wall would only push it into the other.
      circle.x = x;
      circle.y = y;
      break;
    }
    return stopped;
  }

  #settle(circle: Circle): boolean {
    for (let push = 0; push < PUSHES_TO_SETTLE; push++) {
      if (!this.pushOut(circle)) return true;
    }
    return false;
  }

  /** Moves a circle off each tile that it overlaps. Returns whether there were any. */
  pushOut(circle: Circle): boolean {
    const { radius } = circle;
    const lastRow = Math.floor((circle.y + radius) / TILE);
    const firstColumn = Math.floor((circle.x - radius) / TILE);
    const lastColumn = Math.floor((circle.x + radius) / TILE);
    let pushed = false;
    for (let row = Math.floor((circle.y - radius) / TILE); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        if (this.stops(column, row, STOPS_BODIES)) pushed = this.#pushOffTile(circle, column, row) || pushed;
      }
    }
    return pushed;
  }

  #pushOffTile(circle: Circle, column: number, row: number): boolean {
    const outX = circle.x - clamp(circle.x, column * TILE, (column + 1) * TILE);
    const outY = circle.y - clamp(circle.y, row * TILE, (row + 1) * TILE);
    // A corner inside a longer wall is no corner, and would snag whatever slides along that wall.
    if (outX !== 0 && this.stops(column + Math.sign(outX), row, STOPS_BODIES)) return false;
    if (outY !== 0 && this.stops(column, row + Math.sign(outY), STOPS_BODIES)) return false;
    const gap = lengthOf(outX, outY);
    if (gap >= circle.radius - SLACK) return false;
    if (gap === 0) return true;
    circle.x += (outX / gap) * (circle.radius - gap);
    circle.y += (outY / gap) * (circle.radius - gap);
    return true;
  }
}
