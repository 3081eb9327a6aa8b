// A run that a test can watch, and a room set up by hand. Either is played through the game's own `step`.

import { heroOf, livingEnemies } from '../../../engine/arena/bodies.ts';
import { linkLayout } from '../../../engine/arena/content.ts';
import type { Hurt } from '../../../engine/arena/events.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import { padFor } from '../../../engine/arena/pad.ts';
import { spawnEnemy } from '../../../engine/arena/spawning.ts';
import type { Body, BodyType, Spawn } from '../../../engine/arena/state.ts';
import { placeHazards } from '../../../engine/arena/step.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import type { Layout } from '../../../engine/arena/types.ts';
import { type Input, ticksIn } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import type { Stream } from '../../../engine/core/random.ts';
import { kitOf } from '../rules/build.ts';
import type { Card, Content } from '../rules/content-types.ts';
import { startEncounter, worldIn } from '../rules/encounter.ts';
import type { XenocoreEvent } from '../rules/events.ts';
import { xenocore } from '../rules/game.ts';
import { type Action, bitOf } from '../rules/pad.ts';
import type { State, Xenocore } from '../rules/state.ts';
import { ROOM_COLUMNS, ROOM_ROWS } from '../rules/tuning.ts';
import { cardOf, content, idOf, must } from './content.ts';
import { NO_LUCK } from './luck.ts';

export const STILL = { x: 0, y: 0 };
export const LEFT = { x: -1, y: 0 };
export const RIGHT = { x: 1, y: 0 };
export const UP = { x: 0, y: -1 };
export const DOWN = { x: 0, y: 1 };

/** Left out, the hero stands still, aims to the right and holds nothing. */
export interface Controls {
  move?: Point;
  aim?: Point;
  hold?: Action[];
}

type Timed<Event> = Event & { tick: number };
type EventOf<Type> = Timed<XenocoreEvent & { type: Type }>;

export class Scene {
  readonly content: Content;
  readonly state: State;
  readonly events: Timed<XenocoreEvent>[] = [];

  constructor(state: State, played = content) {
    this.content = played;
    this.state = state;
  }

  get arena() {
    return this.state.encounter.arena;
  }

  get world() {
    return worldIn(this.content, this.state.encounter);
  }

  get hero(): Body {
    return heroOf(this.arena);
  }

  get foes(): Body[] {
    return livingEnemies(this.arena);
  }

  /** The living enemies, in the order they came. */
  foe(index = 0): Body {
    return must(this.foes[index], `an enemy number ${index}`);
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

  play(seconds: number, controls?: Controls): this {
    for (let left = ticksIn(seconds); left > 0; left--) this.tick(controls);
    return this;
  }

  /** Down for one tick. */
  press(action: Action, controls?: Controls): this {
    this.tick({ ...controls, hold: [action] });
    return this;
  }

  /** Returns how many ticks it took. */
  until(isDone: () => unknown, controls?: Controls, mostSeconds = 60): number {
    for (let ticks = 0; ticks <= ticksIn(mostSeconds); ticks++) {
      if (isDone()) return ticks;
      this.tick(controls);
    }
    throw new Error(`after ${mostSeconds} s, still waiting for ${isDone}`);
  }

  /** Plays on to the next event of a type. */
  next<Type extends XenocoreEvent['type']>(type: Type, controls?: Controls): EventOf<Type> {
    const before = this.seen(type).length;
    const from = this.events.length;
    this.until(() => this.events.findLastIndex((event) => event.type === type) >= from, controls);
    return must(this.seen(type)[before]);
  }

  seen<Type extends XenocoreEvent['type']>(type: Type): EventOf<Type>[] {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  /** `source` is the name of what dealt them. */
  hitsOn({ id }: Body, source?: string): Timed<Hurt>[] {
    return this.seen('hurt').filter((hit) => hit.bodyId === id && (source ?? hit.source) === hit.source);
  }

  damageTo(body: Body, source?: string): number {
    return sum(this.hitsOn(body, source), ({ amount }) => amount);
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
