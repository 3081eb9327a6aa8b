// A run that a test can watch, and a room set up by hand. Either is played through the game's own `step`.

import { linkLayout } from '../../../engine/arena/content.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import { padFor } from '../../../engine/arena/pad.ts';
import { spawnEnemy } from '../../../engine/arena/spawning.ts';
import type { BodyType, Spawn } from '../../../engine/arena/state.ts';
import { placeHazards } from '../../../engine/arena/step.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { Watch } from '../../../engine/arena/testing/watch.ts';
import type { Layout } from '../../../engine/arena/types.ts';
import type { Input } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import type { Stream } from '../../../engine/core/random.ts';
import { NO_LUCK } from '../../../engine/testing/luck.ts';
import { kitOf } from '../rules/build.ts';
import type { Card, Content } from '../rules/content-types.ts';
import { startEncounter, worldIn } from '../rules/encounter.ts';
import type { XenocoreEvent } from '../rules/events.ts';
import { xenocore } from '../rules/game.ts';
import { type Action, bitOf } from '../rules/pad.ts';
import type { State, Xenocore } from '../rules/state.ts';
import { ROOM_COLUMNS, ROOM_ROWS } from '../rules/tuning.ts';
import { cardOf, content, idOf } from './content.ts';

export const STILL = { x: 0, y: 0 };
export const RIGHT = { x: 1, y: 0 };
export const UP = { x: 0, y: -1 };
export const DOWN = { x: 0, y: 1 };

/** Left out, the hero stands still, aims to the right and holds nothing. */
export interface Controls {
  move?: Point;
  aim?: Point;
  hold?: Action[];
}

export class Scene extends Watch<XenocoreEvent, Controls> {
  readonly content: Content;
  readonly state: State;

  constructor(state: State, played = content) {
    super();
    this.content = played;
    this.state = state;
  }

  get arena() {
    return this.state.encounter.arena;
  }

  get world() {
    return worldIn(this.content, this.state.encounter);
  }

  input(input: Input<Xenocore>): 'ok' | 'refused' {
    return xenocore.step(this.content, this.state, input, (event) => {
      this.events.push(Object.assign(event, { tick: this.state.tick }));
    });
  }

  tick({ move = STILL, aim = { x: 200, y: 0 }, hold = [] }: Controls = {}): void {
    if (this.input(padFor({ move, aim, buttons: sum(hold, bitOf) })) === 'refused') {
      throw new Error(`a pad was refused: the run is ${this.state.outcome ?? this.state.stage.kind}`);
    }
  }

  /** Down for one tick. */
  press(action: Action, controls?: Controls): this {
    this.tick({ ...controls, hold: [action] });
    return this;
  }
}

/** Where the hero stands unless told otherwise: the middle of the tile in column 4 of row 6. */
export const HOME = { x: 4.5 * TILE, y: 6.5 * TILE };

/** A bare room, with these marks written along the hero's row from the hero's own tile rightward. */
export function lane(marks: string): Layout {
  const floor = '.'.repeat(ROOM_COLUMNS);
  const rows = Array.from({ length: ROOM_ROWS }, (_, row) =>
    row === 6 ? `....${marks.replace('@', '.')}${floor}`.slice(0, ROOM_COLUMNS) : floor,
  );
  return linkLayout({ id: 'test:lane', name: 'Lane', formerIds: [], rows });
}

const BARE = lane('@');

export interface Placed extends Spawn, Point {}

/** An enemy so far to the right of the hero, and so far below. */
export function at(type: BodyType, x: number, y = 0): Placed {
  return { type, x, y, armoured: false };
}

export function armoured<Enemy extends Spawn>(enemy: Enemy): Enemy {
  return { ...enemy, armoured: true };
}

export interface Staging {
  enemies?: Placed[];
  /** These come as they do in a run. */
  waves?: Spawn[][];
  /** A name stands for its common card. */
  build?: readonly (Card | string)[];
  hardships?: string[];
  layout?: Layout;
  /** The id of the zone on the layout's hazard tiles. Left out, they are harmless. */
  hazard?: string;
  hero?: Point;
  vigour?: number;
  vitality?: number;
  health?: number;
  energy?: number;
  coins?: number;
  /** Left out, no chance comes up, so every number is exact. */
  luck?: Stream;
}

/** Enough to stand through any test. */
export const TOUGH = 100_000;

export function newRun(seed: string, hardships: string[] = [], played = content): Scene {
  return new Scene(xenocore.start(played, { seed, setup: { hardships: hardships.map(idOf) } }), played);
}

/** A run's first room, holding only what is asked for, with enemies as their data has them. */
export function scene(staging: Staging = {}): Scene {
  const { enemies = [], waves = [], layout = BARE, hero: home = HOME, luck = NO_LUCK, vigour = 1 } = staging;
  const { vitality = 0, health = Number.POSITIVE_INFINITY, energy = 0, coins = 0 } = staging;
  const room = newRun('scene', staging.hardships);
  const { state } = room;
  state.build = (staging.build ?? []).map((card) => (typeof card === 'string' ? cardOf(card) : card));
  state.vitality = vitality;
  const menace = { ...room.arena.menace, vigour, power: 1 };
  const plan = { layout, hazard: '', menace, waves: [], luck };
  state.encounter = startEncounter(content, plan, kitOf(content, state), { health, vitality, energy, coins });

  const { arena, world, hero } = room;
  hero.x = home.x;
  hero.y = home.y;
  arena.waves = [...waves];
  arena.cleared = enemies.length + waves.length === 0;
  if (arena.cleared) state.stage = { kind: 'doors' };
  if (staging.hazard) placeHazards(world, content.zones.get(staging.hazard));
  for (const enemy of enemies) spawnEnemy(world, enemy, { x: home.x + enemy.x, y: home.y + enemy.y });
  return room;
}
