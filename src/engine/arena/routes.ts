import { clamp, least } from '../core/maths.ts';
import { type Circle, distance, type Point } from './geometry.ts';
import { STOPS_BODIES, type Terrain, TILE } from './terrain.ts';

const UNREACHED = 0xffff;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
const AROUND = [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]] as const;

/** How many tiles wide a gap must be for a walker to pass. */
function spanOf({ radius }: Circle): number {
  return Math.ceil((2 * radius) / TILE);
}

/** Where walkers of one span can stand: on any open square of that many tiles, named by its top left tile. */
class Footing {
  readonly #terrain: Terrain;
  readonly #span: number;
  readonly #open: boolean[];
  readonly #stepsByGoal = new Map<number, Uint16Array>();

  constructor(terrain: Terrain, span: number) {
    const { columns, rows } = terrain;
    const parts = Array.from({ length: span * span }, (_, part) => part);
    this.#terrain = terrain;
    this.#span = span;
    this.#open = Array.from({ length: columns * rows }, (_, square) =>
      parts.every((part) => {
        const row = Math.floor(square / columns) + Math.floor(part / span);
        return !terrain.stops((square % columns) + (part % span), row, STOPS_BODIES);
      }),
    );
  }

  squareAt({ x, y }: Point): number {
    const inset = ((this.#span - 1) * TILE) / 2;
    return this.#terrain.tileAt({ x: x - inset, y: y - inset });
  }

  centreOf(square: number): Point {
    const inset = ((this.#span - 1) * TILE) / 2;
    const { x, y } = this.#terrain.centreOf(square);
    return { x: x + inset, y: y + inset };
  }

  isOpen(square: number, across: number, down: number): boolean {
    const { columns } = this.#terrain;
    const column = (square % columns) + across;
    return column === clamp(column, 0, columns - 1) && this.#open[square + down * columns + across] === true;
  }

  /** From every square to the goal or, if the goal is too narrow a place, to the nearest that is not. */
  stepsTo(goal: number): Uint16Array {
    const known = this.#stepsByGoal.get(goal);
    if (known) return known;
    const steps = new Uint16Array(this.#open.length).fill(UNREACHED);
    const start = this.#open[goal] ? goal : this.#nearestOpen(goal);
    const frontier = [start];
    steps[start] = 0;
    for (const square of frontier) {
      for (const [across, down] of SIDES) {
        const next = square + down * this.#terrain.columns + across;
        if (!this.isOpen(square, across, down) || steps[next] !== UNREACHED) continue;
        steps[next] = (steps[square] ?? 0) + 1;
        frontier.push(next);
      }
    }
    this.#stepsByGoal.set(goal, steps);
    return steps;
  }

  #nearestOpen(goal: number): number {
    const open = [...this.#open.keys()].filter((square) => this.#open[square]);
    return least(open, (square) => distance(this.centreOf(square), this.centreOf(goal))) ?? goal;
  }
}

/** Ways round a terrain's obstacles. What it keeps depends on the terrain alone, so it is no part of a state. */
export class Routes {
  readonly #terrain: Terrain;
  readonly #footingBySpan: Footing[] = [];

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  /** Whether both flanks of a walker get there in a straight line. */
  isStraight(walker: Circle, goal: Point): boolean {
    const { x, y, radius } = walker;
    const moveX = goal.x - x;
    const moveY = goal.y - y;
    // Narrower than the walker, so that a wall it is brushing along does not count, but still too wide for
    // any gap that the walker is too wide for.
    const flank = Math.max(radius * 0.7, Math.min(radius, ((spanOf(walker) - 1) * TILE) / 2 + 1));
    const side = flank / (distance(walker, goal) || 1);
    const terrain = this.#terrain;
    return (
      terrain.freeShare(x, y, moveX, moveY, STOPS_BODIES) === 1 &&
      terrain.freeShare(x - moveY * side, y + moveX * side, moveX, moveY, STOPS_BODIES) === 1 &&
      terrain.freeShare(x + moveY * side, y - moveX * side, moveX, moveY, STOPS_BODIES) === 1
    );
  }

  /** Where to head next: the goal itself, or the neighbouring square that is nearest to it on foot. */
  next(walker: Circle, goal: Point): Point {
    if (this.isStraight(walker, goal)) return goal;
    const footing = this.#footing(spanOf(walker));
    const steps = footing.stepsTo(footing.squareAt(goal));
    const here = footing.squareAt(walker);
    let best = here;
    for (const [across, down] of AROUND) {
      const square = here + down * this.#terrain.columns + across;
      if (!footing.isOpen(here, across, down)) continue;
      const isDiagonal = across !== 0 && down !== 0;
      if (isDiagonal && !(footing.isOpen(here, across, 0) && footing.isOpen(here, 0, down))) continue;
      if ((steps[square] ?? UNREACHED) < (steps[best] ?? UNREACHED)) best = square;
    }
    return best === here ? goal : footing.centreOf(best);
  }

  joinsAllFloor(): boolean {
    const { floor, hazards } = this.#terrain;
    const footing = this.#footing(1);
    const steps = floor[0] && footing.stepsTo(footing.squareAt(floor[0]));
    return (
      steps !== undefined &&
      [...floor, ...hazards].every((spot) => steps[footing.squareAt(spot)] !== UNREACHED)
    );
  }

  #footing(span: number): Footing {
    this.#footingBySpan[span] ??= new Footing(this.#terrain, span);
    return this.#footingBySpan[span];
  }
}
