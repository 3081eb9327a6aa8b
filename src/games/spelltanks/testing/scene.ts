// A run that a test can watch, and a room set up by hand. Either is played through the game's own `step`.

import { linkLayout } from '../../../engine/arena/content.ts';
import { HEROES } from '../../../engine/arena/events.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import { padFor } from '../../../engine/arena/pad.ts';
import { spawnEnemy } from '../../../engine/arena/spawning.ts';
import type { Body, Shot } from '../../../engine/arena/state.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { Watch } from '../../../engine/arena/testing/watch.ts';
import type { Layout } from '../../../engine/arena/types.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import type { Input } from '../../../engine/core/game.ts';
import { openStream } from '../../../engine/core/random.ts';
import type { Content } from '../rules/content-types.ts';
import { FIRE, startEncounter } from '../rules/encounter.ts';
import { spelltanks } from '../rules/game.ts';
import { fillMana } from '../rules/gun/mana.ts';
import { partsIn } from '../rules/gun/parts.ts';
import { roomOf, type Spelltanks, type SpelltanksEvent, type State } from '../rules/state.ts';
import { idIn, rowIn } from './names.ts';
import { BARE_ROWS, plain } from './plain.ts';

/** Left out, the tank stands still, aims to the right and holds nothing. */
export interface Controls {
  move?: Point;
  aim?: Point;
  buttons?: number;
}

export const FIRING: Controls = { buttons: FIRE };

export class Scene extends Watch<SpelltanksEvent, Controls> {
  readonly content: Content;
  readonly state: State;

  constructor(content: Content, state: State) {
    super();
    this.content = content;
    this.state = state;
  }

  get arena() {
    return this.state.arena;
  }

  get world() {
    return worldOf(this.content, this.arena);
  }

  get room() {
    return roomOf(this.state);
  }

  /** The player's, oldest first. */
  get shots(): Shot[] {
    return this.arena.shots.filter(({ team }) => team === HEROES);
  }

  input(input: Input<Spelltanks>): 'ok' | 'refused' {
    return spelltanks.step(this.content, this.state, input, (event) => {
      this.events.push(Object.assign(event, { tick: this.state.tick }));
    });
  }

  tick({ move = { x: 0, y: 0 }, aim = { x: 200, y: 0 }, buttons = 0 }: Controls = {}): void {
    if (this.input(padFor({ move, aim, buttons })) === 'refused') {
      throw new Error(`a pad was refused: the run is at "${this.state.outcome ?? this.state.choice?.kind}"`);
    }
  }

  /** One pull of the trigger, which takes a tick. */
  fire(controls?: Controls): this {
    this.tick({ ...controls, ...FIRING });
    return this;
  }

  /** An enemy with a full bar, so far to the right of the tank and so far below it. */
  place(name: string, x: number, y = 0): Body {
    const type = this.content.bodies.get(idIn(this.content, name));
    const body = spawnEnemy(
      this.world,
      { type, armoured: false },
      { x: this.hero.x + x, y: this.hero.y + y },
    );
    fillMana(this.world, body);
    body.timers.rest = 0;
    this.arena.cleared = false;
    return body;
  }

  /** A copy, made as a saved game is. */
  reloaded(): Scene {
    return new Scene(this.content, spelltanks.restore(this.content, spelltanks.save(this.state)));
  }
}

export function newRun(seed: string, content = plain): Scene {
  return new Scene(content, spelltanks.start(content, { seed, setup: {} }));
}

/** The middle of the tile in column 4 of row 6, at (216, 312). */
export const HOME = { x: 4.5 * TILE, y: 6.5 * TILE };

/** A bare room, with these marks written along the tank's row from its own tile, "@", rightward. */
export function lane(marks: string): Layout {
  const floor = BARE_ROWS[0] ?? '';
  const rows = BARE_ROWS.with(6, `....${marks.replace('@', '.')}${floor}`.slice(0, floor.length));
  return linkLayout({ id: 'plain:lane', name: 'Lane', formerIds: [], rows });
}

const BARE = lane('@');

export interface Staging {
  content?: Content;
  layout?: Layout;
  at?: Point;
  seed?: string;
}

/** An empty room, and a tank that owns this gun. A plain tank's muzzle is 28 from its centre. */
export function scene(gun = 'dart', staging: Staging = {}): Scene {
  const { content = plain, layout = BARE, at = HOME, seed = 'scene' } = staging;
  const room = newRun(seed, content);
  const { state } = room;
  const plan = {
    layout,
    at,
    luck: openStream(seed, 'luck'),
    vigour: 1,
    power: 1,
    waves: [],
    hazard: undefined,
  };
  state.arena = startEncounter(content, plan, []);
  state.row = rowIn(content, gun);
  state.parts = partsIn(state.row);
  return room;
}
