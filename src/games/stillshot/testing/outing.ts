// A run that a test plays by hand.

import { heroOf, livingEnemies, originOf } from '../../../engine/arena/bodies.ts';
import { dealDamage } from '../../../engine/arena/damage.ts';
import { distance, type Point } from '../../../engine/arena/geometry.ts';
import { padFor } from '../../../engine/arena/pad.ts';
import { spawnEnemy } from '../../../engine/arena/spawning.ts';
import type { Body } from '../../../engine/arena/state.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import type { LoadedContent } from '../../../engine/core/content.ts';
import type { Input, Pad } from '../../../engine/core/game.ts';
import { Run } from '../../../engine/runs/run.ts';
import { must } from '../../../engine/testing/must.ts';
import type { Content } from '../rules/content-types.ts';
import { FRESH } from '../rules/encounter.ts';
import { stillshot } from '../rules/game.ts';
import { nextCard, withCard } from '../rules/offers.ts';
import { enterRoom } from '../rules/rooms.ts';
import {
  type Command,
  PLAIN_SETUP,
  type Setup,
  type Stillshot,
  type StillshotEvent,
} from '../rules/state.ts';
import { ANGEL, DOOR } from '../rules/tuning.ts';
import { idOf, PLAIN_LOADED } from './plain.ts';

export const pad = (x: number, y: number): Pad => padFor({ move: { x, y }, aim: { x: 0, y: 0 }, buttons: 0 });
export const STAND = pad(0, 0);
export const LEFT = pad(-1, 0);
export const RIGHT = pad(1, 0);
export const UP = pad(0, -1);
export const TAKE: Command = { type: 'take', card: 0 };
export const HEAL: Command = { type: 'heal' };
/** Far more than any test needs. It turns a run that is stuck into a failure. */
const MOST_INPUTS = 40_000;

export class Outing {
  readonly run: Run<Stillshot>;
  readonly events: (StillshotEvent & { tick: number })[] = [];

  constructor(run: Run<Stillshot>) {
    this.run = run;
  }

  get content() {
    return this.run.loaded.content;
  }

  get state() {
    return this.run.state;
  }

  get arena() {
    return this.state.encounter.arena;
  }

  get hero() {
    return heroOf(this.arena);
  }

  get foes() {
    return livingEnemies(this.arena);
  }

  send(input: Input<Stillshot>) {
    return this.run.apply(input, (event) => this.events.push({ ...event, tick: this.arena.tick }));
  }

  /** It stops early at an offer, or at the end of the run. */
  play(ticks: number, held = STAND): this {
    for (let tick = 0; tick < ticks && this.send(held) === 'ok'; tick++);
    return this;
  }

  seen<Type extends StillshotEvent['type']>(type: Type) {
    return this.events.filter((event) => event.type === type) as (StillshotEvent & {
      type: Type;
      tick: number;
    })[];
  }

  toward(goal: Point): Pad {
    const gap = distance(this.hero, goal) || 1;
    return pad((goal.x - this.hero.x) / gap, (goal.y - this.hero.y) / gap);
  }

  /** What gets through a run of open rooms: stand in a fight, walk on after it, and take the first card. */
  plainInput(): Input<Stillshot> {
    const { offer, stage } = this.state;
    if (offer) return offer.from === 'angel' ? HEAL : TAKE;
    if (stage.kind === 'angel') return this.toward(ANGEL);
    return stage.kind === 'open' ? this.toward(DOOR) : STAND;
  }

  playUntil(isDone: (outing: this) => unknown, next = () => this.plainInput()): this {
    for (let inputs = 0; !isDone(this); inputs++) {
      if (inputs > MOST_INPUTS || this.send(next()) === 'refused') throw new Error('the run never got there');
    }
    return this;
  }

  reach(room: number): this {
    return this.playUntil(({ state }) => state.room === room);
  }

  clear(room: number): this {
    return this.playUntil(({ state }) => state.cleared === room);
  }

  finish(): this {
    return this.playUntil(({ state }) => state.outcome);
  }

  /** Goes straight to the entrance of a room, fresh, and with these abilities too. */
  skipTo(room: number, ...abilities: string[]): this {
    let { build } = this.state;
    for (const name of abilities)
      build = withCard(build, nextCard(build, this.content.abilities.get(idOf(name))));
    Object.assign(
      this.state,
      enterRoom(this.content, { ...this.state, room, cleared: room - 1, build }, FRESH, 0),
    );
    return this;
  }

  /** An enemy appears so far right of the hero and above, in place of those that the room would have called. */
  place(name: string, right: number, above: number): Body {
    this.arena.waves = [];
    const spawn = { type: this.content.bodies.get(idOf(name)), armoured: false };
    return spawnEnemy(worldOf(this.content, this.arena), spawn, {
      x: this.hero.x + right,
      y: this.hero.y - above,
    });
  }

  /** The first enemy strikes the hero, whatever grace is left, and a tick passes. */
  suffer(amount: number): this {
    const from = must(this.foes[0], 'an enemy');
    this.hero.safeTicks = 0;
    dealDamage(worldOf(this.content, this.arena), this.hero, {
      origin: originOf(from),
      amount,
      knock: 0,
      from,
      isShot: false,
    });
    return this.play(1, LEFT);
  }
}

export interface Plan extends Partial<Setup> {
  seed?: string;
  loaded?: LoadedContent<Content>;
}

export function runOf({ seed = 'test', loaded = PLAIN_LOADED, ...setup }: Plan = {}): Run<Stillshot> {
  return new Run(stillshot, loaded, { seed, setup: { ...PLAIN_SETUP, ...setup } });
}

export function outing(plan: Plan = {}): Outing {
  return new Outing(runOf(plan));
}
