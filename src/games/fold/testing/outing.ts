// A run that a test can watch, and moments of one set up by hand. All are played through the game's own `step`.

import { linkLayout } from '../../../engine/arena/content.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import { padFor } from '../../../engine/arena/pad.ts';
import { spawnEnemy } from '../../../engine/arena/spawning.ts';
import { Watch } from '../../../engine/arena/testing/watch.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import type { Input } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import { NO_LUCK } from '../../../engine/testing/luck.ts';
import { must } from '../../../engine/testing/must.ts';
import { type Carried, type Direction, newBoard, type Thing } from '../../crawler/rules/public.ts';
import { withSlots } from '../../spelltanks/rules/public.ts';
import { type Action, bitOf } from '../../xenocore/rules/pad.ts';
import { cardNamed, slotsOn, withCard } from '../rules/build.ts';
import type { Content } from '../rules/content-types.ts';
import { faceBoss, stateAt } from '../rules/course.ts';
import { boardOf, floorOf } from '../rules/floors.ts';
import { fold } from '../rules/game.ts';
import { type Condition, freshCondition } from '../rules/hero.ts';
import { arenaOf, type Card, type Fold, type FoldEvent, type State } from '../rules/state.ts';
import type { PortalWay } from '../rules/tuning.ts';

await fold.load?.();
export const loaded = fold.content.load();
export const { content } = loaded;

/** Left out, the hero stands still, aims to the right and holds nothing. */
export interface Controls {
  move?: Point;
  aim?: Point;
  hold?: Action[];
}

export class Outing extends Watch<FoldEvent, Controls> {
  readonly content: Content;
  readonly state: State;

  constructor(state: State, played = content) {
    super();
    this.content = played;
    this.state = state;
  }

  get arena() {
    return arenaOf(this.state);
  }

  readonly hear = (event: FoldEvent) =>
    void this.events.push(Object.assign(event, { tick: this.state.tick }));

  input(input: Input<Fold>): 'ok' | 'refused' {
    return fold.step(this.content, this.state, input, this.hear);
  }

  /** Throws if one is refused. */
  send(...inputs: Input<Fold>[]): this {
    for (const input of inputs)
      if (this.input(input) === 'refused') throw new Error(`${JSON.stringify(input)} was refused`);
    return this;
  }

  tick({ move = { x: 0, y: 0 }, aim = { x: 200, y: 0 }, hold = [] }: Controls = {}): void {
    this.send(padFor({ move, aim, buttons: sum(hold, bitOf) }));
  }

  walk(...directions: Direction[]): this {
    return this.send(...directions.map((direction) => ({ type: 'move' as const, direction })));
  }

  /** The portal on the hero's right. */
  enter(slot: number | null = null): this {
    return this.send({ type: 'enter', direction: 'right', slot });
  }

  /** Takes every enemy away, and waits for what follows. */
  winFight(): this {
    const { state } = this;
    const { scene } = state;
    if ('circle' in scene && scene.circle) scene.circle.charge = Number.MAX_SAFE_INTEGER;
    this.arena.waves = [];
    this.arena.bodies = [this.hero];
    this.until(() => state.offer || state.outcome || state.scene !== scene);
    return this;
  }
}

export interface Staging extends Partial<Condition> {
  content?: Content;
  seed?: string;
  floor?: number;
  /** Ids of any game's cards, taken in this order. */
  cards?: readonly (string | Card)[];
  passives?: readonly string[];
  bag?: readonly Carried[];
  /** What lies along the top row, from the hero's right. Left out, the board is the seed's. */
  row?: readonly (Thing | null)[];
}

const BOARD_TILES = 36;
export const DOOR: Thing = { kind: 'door' };

export const sword = (value: number): Carried => ({ kind: 'weapon', id: 'crawler:sword', value, boost: 0 });
export const slime = (value: number): Thing => ({ kind: 'enemy', id: 'crawler:slime', value, worth: value });

/** At the middle of the first floor's range, unless told otherwise. */
export function portal(way: PortalWay, danger = 16): Thing {
  return {
    kind: 'portal',
    id: must(content.portals.all.findLast((type) => type.way === way)).id,
    value: danger,
  };
}

export function onBoard({ content: played = content, seed = 'outing', floor = 1, ...staging }: Staging = {}) {
  const { cards = [], passives = [], bag = [], row, ...condition } = staging;
  const first = fold.start(played, { seed, setup: {} });
  const build = cards
    .map((card) => (typeof card === 'string' ? must(cardNamed(played, card, 0), card) : card))
    .reduce(withCard, { ...first.build, row: withSlots(first.build.row, slotsOn(played, floor)) });
  const walker = {
    ...first.walker,
    passives: passives.map((id) => ({ id, paid: 1 })),
    bag: first.walker.bag.map((_, slot) => bag[slot] ?? null),
  };
  const things = Array.from({ length: BOARD_TILES }, (_, tile) => row?.[tile - 1] ?? null);
  if (!things.includes(DOOR)) things[BOARD_TILES - 1] = DOOR;
  const board = row
    ? newBoard(seed, floorOf(played, { floor }).room, { things, mines: [] }, false)
    : boardOf(played, { seed, floor });
  const journey = { ...first, floor, build, walker, board };
  return new Outing(stateAt(played, journey, { ...freshCondition(played), ...condition }), played);
}

export function inPortal(way: PortalWay, staging: Staging = {}): Outing {
  const { danger } = floorOf(staging.content ?? content, { floor: staging.floor ?? 1 });
  return onBoard({ row: [portal(way, Math.round((danger.min + danger.max) / 2))], ...staging }).enter();
}

export function atBoss(phase: number, staging: Staging = {}): Outing {
  const outing = onBoard(staging);
  faceBoss({ content: outing.content, state: outing.state, emit: outing.hear }, phase);
  return outing;
}

const BARE = linkLayout({
  id: 'test:bare',
  name: 'Bare',
  formerIds: [],
  rows: Array(12).fill('.'.repeat(25)),
});
const HOME = { x: 200, y: 300 };

/** A bare room in which no chance comes up, with Spelltanks' dummies so far from the hero. */
export function onRange(dummies: readonly Point[], staging: Staging = {}): Outing {
  const outing = inPortal('rift', staging);
  const menace = { ...outing.arena.menace, vigour: 1, power: 1 };
  Object.assign(outing.arena, { layout: BARE, waves: [], zones: [], luck: NO_LUCK, calmUntil: 0, menace });
  Object.assign(outing.hero, HOME);
  const dummy = { type: outing.content.bodies.get('spelltanks:dummy'), armoured: false };
  const world = worldOf(outing.content, outing.arena);
  for (const { x, y } of dummies) spawnEnemy(world, dummy, { x: HOME.x + x, y: HOME.y + y });
  return outing;
}
