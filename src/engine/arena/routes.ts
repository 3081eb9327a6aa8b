import { type Circle, distance, type Point } from './geometry.ts';
import { STOPS_BODIES, type Terrain } from './terrain.ts';

const UNREACHED = 0xffff;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
const AROUND = [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]] as const;

/** Ways round a terrain's obstacles. What it keeps depends on the terrain alone, so it is no part of a state. */
export class Routes {
  readonly #terrain: Terrain;
  readonly #stepsByGoal = new Map<number, Uint16Array>();

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  /** Whether both flanks of a walker get there in a straight line. */
  isStraight(walker: Circle, goal: Point): boolean {
    const moveX = goal.x - walker.x;
    const moveY = goal.y - walker.y;
    // A little narrower than the walker, so that a wall it is brushing along does not count.
    const flank = (walker.radius * 0.7) / (distance(walker, goal) || 1);
    const isFree = (side: number) =>
      this.#terrain.freeShare(
        walker.x - moveY * side,
        walker.y + moveX * side,
        moveX,
        moveY,
        STOPS_BODIES,
      ) === 1;
    return isFree(0) && isFree(flank) && isFree(-flank);
  }

  /** Where to head next: the goal itself, or the neighbouring tile that is nearest to it on foot. */
  next(walker: Circle, goal: Point): Point {
    if (this.isStraight(walker, goal)) return goal;
    const terrain = this.#terrain;
    const steps = this.#stepsTo(terrain.tileAt(goal));
    const here = terrain.tileAt(walker);
    const column = here % terrain.columns;
    const row = Math.floor(here / terrain.columns);
    const isOpen = (across: number, down: number) =>
      !terrain.stops(column + across, row + down, STOPS_BODIES);
    let best = here;
    for (const [across, down] of AROUND) {
      const tile = here + down * terrain.columns + across;
      const cutsNoCorner = isOpen(across, down) && isOpen(across, 0) && isOpen(0, down);
      if (cutsNoCorner && (steps[tile] ?? UNREACHED) < (steps[best] ?? UNREACHED)) best = tile;
    }
    return best === here ? goal : terrain.centreOf(best);
  }

  joinsAllFloor(): boolean {
    const [first, ...rest] = this.#terrain.floor.map((centre) => this.#terrain.tileAt(centre));
    return first !== undefined && rest.every((tile) => this.#stepsTo(first)[tile] !== UNREACHED);
  }

  #stepsTo(goal: number): Uint16Array {
    const known = this.#stepsByGoal.get(goal);
    if (known) return known;
    const terrain = this.#terrain;
    const steps = new Uint16Array(terrain.columns * terrain.rows).fill(UNREACHED);
    const frontier = [goal];
    steps[goal] = 0;
    for (const tile of frontier) {
      for (const [across, down] of SIDES) {
        const next = tile + down * terrain.columns + across;
        const column = (tile % terrain.columns) + across;
        const row = Math.floor(tile / terrain.columns) + down;
        if (steps[next] !== UNREACHED || terrain.stops(column, row, STOPS_BODIES)) continue;
        steps[next] = (steps[tile] ?? 0) + 1;
        frontier.push(next);
      }
    }
    this.#stepsByGoal.set(goal, steps);
    return steps;
  }
}
