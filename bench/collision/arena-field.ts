// The games' own arena, played by `stepArena`, with nothing changed but the cap on shots.

import { originOf } from '../../src/engine/arena/bodies.ts';
import { launch, type Muzzle } from '../../src/engine/arena/launch.ts';
import { type Body, NOBODY, type Recipe, type ShotType, type World } from '../../src/engine/arena/state.ts';
import { stepArena } from '../../src/engine/arena/step.ts';
import type { Data } from '../../src/engine/arena/testing/content.ts';
import { scene } from '../../src/engine/arena/testing/scene.ts';
import { worldOf } from '../../src/engine/arena/world.ts';
import { cos, lerp, sin, sum } from '../../src/engine/core/maths.ts';
import { openStream, pickOne, rollInt } from '../../src/engine/core/random.ts';
import { anyStart, COLUMNS, type Contender, ENEMY, ENEMY_COUNT, HEIGHT, ROWS, SHOT, WIDTH } from './field.ts';

/** A shot lives this long, unless it runs out of enemies to pierce. Each that ends is replaced, on the clock. */
interface Mix {
  seconds: number;
  /** The operations of each equal share of the shots. */
  shares: Data[][];
}

const BOUNCE = { op: 'bounce', count: 999, afresh: true };
const PIERCE = { op: 'pierce', count: 5 };

export const PLAIN: Mix = { seconds: 12, shares: [[BOUNCE, { ...PIERCE, count: 999 }]] };
export const WITH_BEHAVIOURS: Mix = {
  seconds: 4,
  shares: [
    [BOUNCE, PIERCE, { op: 'home', degrees: 180 }],
    [BOUNCE, PIERCE, { op: 'curve', degrees: 90 }],
    [BOUNCE, PIERCE],
    [BOUNCE, PIERCE],
  ],
};

const SPEEDS = Array.from({ length: 9 }, (_, step) => lerp(SHOT.slowest, SHOT.fastest, step / 8));
const ROOM = Array.from({ length: ROWS }, () => '.'.repeat(COLUMNS))
  .join('\n')
  .replace('.', '@');

function shotsOf({ seconds, shares }: Mix): Record<string, Data> {
  const entries = shares.flatMap((operations, share) =>
    SPEEDS.map((speed) => [
      `${share}-${speed}`,
      { damage: 1, radius: SHOT.radius, speed, range: speed * seconds, operations },
    ]),
  );
  return Object.fromEntries(entries);
}

function turnAtWalls(body: Body): void {
  const reach = body.radius + 1;
  if (body.wishX < 0 ? body.x < reach : body.x > WIDTH - reach) body.wishX = -body.wishX;
  if (body.wishY < 0 ? body.y < reach : body.y > HEIGHT - reach) body.wishY = -body.wishY;
}

export class ArenaField implements Contender {
  readonly world: World;
  hits = 0;
  readonly #stream = openStream('arena', 'bench');
  /** For each share of the mix, a recipe for each speed. */
  readonly #shares: Recipe[][];
  #reloads: { recipe: Recipe; muzzle: Muzzle }[] = [];

  constructor(mix: Mix, shotCount: number) {
    const staged = scene({
      room: ROOM,
      shots: shotsOf(mix),
      enemies: { drone: { health: 1e6, radius: ENEMY.radius, speed: ENEMY.fastest } },
    });
    this.#shares = mix.shares.map((_, share) =>
      SPEEDS.map((speed) => staged.recipeOf({ shot: `${share}-${speed}` })),
    );
    this.world = worldOf(staged.content, staged.arena, (event) => {
      if (event.type === 'hurt') this.hits++;
    });
    staged.arena.maxShots = shotCount;
    for (let made = 0; made < ENEMY_COUNT; made++) {
      const { x, y, angle, speed } = anyStart(this.#stream, ENEMY);
      const drone = staged.spawn('drone', { x, y });
      drone.wishX = (cos(angle) * speed) / ENEMY.fastest;
      drone.wishY = (sin(angle) * speed) / ENEMY.fastest;
    }
    this.prepare();
    this.step();
    // Or they would all end at once.
    for (const shot of staged.arena.shots) shot.ticksLeft = rollInt(this.#stream, 1, shot.ticksLeft);
  }

  /** Chooses the shots that will make each share whole again. Like a gun's volleys, they leave a kind at a time. */
  prepare(): void {
    const { shots, maxShots } = this.world.arena;
    const live = new Map<ShotType, number>();
    for (const { type } of shots) live.set(type, (live.get(type) ?? 0) + 1);
    const wanted = this.#shares.flatMap((recipes) => {
      const lack = maxShots / this.#shares.length - sum(recipes, ({ type }) => live.get(type) ?? 0);
      return Array.from({ length: lack }, () => pickOne(this.#stream, recipes));
    });
    this.#reloads = wanted.map((recipe) => {
      const { x, y, angle } = anyStart(this.#stream, SHOT);
      return { recipe, muzzle: { x, y, angle, spared: NOBODY, generation: 0 } };
    });
  }

  /** `onLoaded` is shown the arena once the new shots are in it, before anything has moved. */
  step(onLoaded?: () => void): void {
    const { world } = this;
    stepArena(world, (hero) => {
      for (const body of world.arena.bodies) turnAtWalls(body);
      const origin = originOf(hero);
      for (const { recipe, muzzle } of this.#reloads) launch(world, recipe, origin, muzzle);
      onLoaded?.();
    });
  }
}
