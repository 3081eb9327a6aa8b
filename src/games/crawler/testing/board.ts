// Boards drawn as text, for tests:
//
//   @ hero      . floor      # block      * mine       D door
//   5 enemy     A5 archer    M mirror     ? dice       X the thing given as `marked`
//   s3 sword    b3 bow       p4 potion    f10 fireball g15 gold     u20 pouch
//
// Whatever is not drawn is floor, and a door that is not drawn is at the bottom right.

import { NO_ASSISTS } from '../../../engine/core/assists.ts';
import type { Input } from '../../../engine/core/game.ts';
import { type Layout, newBoard } from '../rules/board.ts';
import type { Command } from '../rules/commands.ts';
import { type Content, contentModel } from '../rules/content.ts';
import type { Event } from '../rules/events.ts';
import { crawler } from '../rules/game.ts';
import { type Direction, START_TILE, TILE_COUNT, TILES, type Tile } from '../rules/grid.ts';
import { newHero } from '../rules/hero.ts';
import { type Crawler, encounterOf, type Setup, type State } from '../rules/run.ts';
import type { Carried, Enemy, Thing } from '../rules/things.ts';
import { BOARD_SIZE } from '../rules/tuning.ts';

export const { content } = contentModel.load();

export function contentWith(pack: object): Content {
  return contentModel.load([{ name: 'test.json', text: JSON.stringify(pack) }]).content;
}

export const ENDLESS: Setup = { practice: false, blind: false, lastRoom: null };

export function at(x: number, y: number): Tile {
  return y * BOARD_SIZE + x;
}

function carried(kind: Carried['kind'], name: string) {
  return (value: number): Carried => ({ kind, id: `crawler:${name}`, value, boost: 0 });
}

export const sword = carried('weapon', 'sword');
export const bow = carried('weapon', 'bow');
export const potion = carried('potion', 'potion');
export const fireball = carried('fireball', 'fireball');
export const pouch = carried('pouch', 'pouch');

export function enemy(name: string, value: number | null): Enemy {
  return { kind: 'enemy', id: `crawler:${name}`, value, worth: value ?? 0 };
}

export function offer(name: string): Thing {
  return { kind: 'passive', id: `crawler:${name}` };
}

export function copies(count: number, name: string): string[] {
  return Array.from({ length: count }, () => name);
}

const LEGEND: Record<string, (value: number) => Thing> = {
  '': (value) => enemy('slime', value),
  A: (value) => enemy('archer', value),
  M: () => enemy('mirror', 0),
  '?': () => enemy('dice', null),
  '#': () => ({ kind: 'block' }),
  D: () => ({ kind: 'door' }),
  s: sword,
  b: bow,
  p: potion,
  f: fireball,
  u: pouch,
  g: (value) => ({ kind: 'gold', id: 'crawler:gold', value }),
};

function thingFor(mark: string, marked?: Thing): Thing | null {
  if (['.', '@', '*'].includes(mark)) return null;
  if (mark === 'X' && marked) return { ...marked };
  const make = LEGEND[mark.replace(/\d+$/, '')];
  if (!make) throw new Error(`"${mark}" is not in the legend`);
  return make(Number(mark.replace(/^\D+/, '')));
}

/** One mark for each tile, in reading order. */
function marksOf(drawing: string): string[] {
  const lines = drawing.trim().split('\n');
  const rows = lines.map((line) => line.trim().split(/ +/));
  return TILES.map((tile) => rows[Math.floor(tile / BOARD_SIZE)]?.[tile % BOARD_SIZE] ?? '.');
}

export function layoutOf(drawing: string, marked?: Thing): Layout {
  const marks = marksOf(drawing);
  if (!marks.includes('D')) marks[TILE_COUNT - 1] = 'D';
  return {
    things: marks.map((mark) => thingFor(mark, marked)),
    mines: TILES.filter((tile) => marks[tile] === '*'),
  };
}

/** A run that is played through the game's own `step`, and remembers its events. */
export class TestRun {
  readonly content: Content;
  readonly state: State;
  readonly events: Event[] = [];

  constructor(content: Content, state: State) {
    this.content = content;
    this.state = state;
  }

  get hero() {
    return this.state.hero;
  }

  get board() {
    return this.state.board;
  }

  get encounter() {
    return encounterOf(this.content, this.state);
  }

  get status() {
    return crawler.status(this.content, this.state);
  }

  /** The bag without its empty slots. */
  get held(): Carried[] {
    return this.hero.bag.filter((item) => item !== null);
  }

  /** The values of the enemies alive, in reading order. */
  get enemies(): (number | null)[] {
    return this.board.things.flatMap((thing) => (thing?.kind === 'enemy' ? [thing.value] : []));
  }

  attempt(input: Input<Crawler>): 'ok' | 'refused' {
    return crawler.step(this.content, this.state, input, (event) => this.events.push(event));
  }

  /** Throws on a refusal, so that no test passes because nothing happened. */
  play(...commands: Command[]): this {
    for (const command of commands) {
      if (this.attempt(command) === 'refused') throw new Error(`refused: ${JSON.stringify(command)}`);
    }
    return this;
  }

  move(...directions: Direction[]): this {
    return this.play(...directions.map((direction): Command => ({ type: 'move', direction })));
  }

  use(slot: number): this {
    return this.play({ type: 'use', slot });
  }

  buy(replace: number | null = null): this {
    return this.play({ type: 'buy', replace });
  }

  resist(resistancePercent: number): this {
    this.attempt({ type: 'assists', assists: { ...NO_ASSISTS, resistancePercent } });
    return this;
  }

  eventsOf<Type extends Event['type']>(type: Type) {
    return this.events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
  }
}

export interface Situation extends Partial<Setup> {
  health?: number;
  gold?: number;
  bag?: (Carried | null)[];
  /** Their ids, without the pack's name. */
  passives?: string[];
  marked?: Thing;
  seed?: string;
  content?: Content;
}

export function board(drawing: string, situation: Situation = {}): TestRun {
  const { health, gold, bag, passives, marked, seed, content: modded, ...chosen } = situation;
  const rules = modded ?? content;
  const setup = { ...ENDLESS, ...chosen };

  const hero = newHero();
  hero.health = health ?? hero.health;
  hero.gold = gold ?? hero.gold;
  hero.bag = hero.bag.map((_, slot) => structuredClone(bag?.[slot] ?? null));
  hero.passives = (passives ?? []).map((name) => {
    const { id, price } = rules.passives.get(`crawler:${name}`);
    return { id, paid: price };
  });

  const room = newBoard(seed ?? 'test', 1, layoutOf(drawing, marked), setup.blind);
  room.heroTile = Math.max(START_TILE, marksOf(drawing).indexOf('@'));
  room.stood = TILES.map((tile) => tile === room.heroTile);

  const state = crawler.start(rules, { seed: room.seed, setup });
  return new TestRun(rules, { ...state, hero, board: room });
}
