// Paired fights: two heroes get the same inputs, enemies and dice, to see which of them is first to do better.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { FOES } from '../../../engine/arena/events.ts';
import { ahead, distance, radians } from '../../../engine/arena/geometry.ts';
import { setDown } from '../../../engine/arena/motion.ts';
import { spawnEnemy } from '../../../engine/arena/spawning.ts';
import type { Body } from '../../../engine/arena/state.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { type Pad, ticksIn } from '../../../engine/core/game.ts';
import { openStream, type Stream } from '../../../engine/core/random.ts';
import type { Card, Perk } from '../rules/content-types.ts';
import { FRESH } from '../rules/encounter.ts';
import { stillshot } from '../rules/game.ts';
import { heroIn } from '../rules/gear/hero.ts';
import type { Outfit } from '../rules/gear/outfit.ts';
import { enterRoom, setOut } from '../rules/rooms.ts';
import type { State, StillshotEvent } from '../rules/state.ts';
import { LEFT, pad, RIGHT, STAND, TAKE, UP } from './outing.ts';
import { idOf } from './plain.ts';
import { proving } from './proving.ts';

/** An enemy, how far it is from the hero, and how many degrees from straight up. */
type Post = [name: string, gap: number, degrees?: number];

export interface Bout {
  seconds: number;
  foes: Post[];
  /** It dies of its second hit, and with other foes about, another takes its place. */
  fodder?: Post;
  layout?: string;
  /** Of the hero's maximum. At 0 they have one point. */
  healthShare?: number;
  hasNoWards?: boolean;
  /** It is tried first for an entry whose data matches, which only saves time. */
  suits: RegExp;
}

const BOUTS: Bout[] = [
  { seconds: 1.5, foes: [['turret', 100]], healthShare: 0, suits: /revive/ },
  { seconds: 5, foes: [], fodder: ['post', 80], healthShare: 0.5, hasNoWards: true, suits: /clear|money/ },
  { seconds: 3, foes: [['post', 200]], layout: 'screen', suits: /ghost/ },
  { seconds: 8, foes: [['tyrant', 340]], suits: /"boss":true|furtherThan/ },
  {
    seconds: 8,
    foes: [
      ['runner', 280],
      ['post', 400, -20],
      ['post', 380],
      ['post', 400, 20],
    ],
    suits: /home|bounce/,
  },
  { seconds: 8, foes: [['runner', 280, 40]], layout: 'screen', suits: /home|bounce/ },
  { seconds: 2, foes: [80, 130, 180, 230, 280].map((gap) => ['post', gap]), suits: /pierce/ },
  {
    seconds: 2,
    foes: [
      ['post', 150],
      ['post', 200, 40],
    ],
    suits: /ricochet/,
  },
  { seconds: 6, foes: [['brazier', 130]], suits: /stun|erase|damageTaken/ },
  {
    seconds: 6,
    foes: [
      ['tyrant', 130],
      ['brazier', 170, 180],
    ],
    suits: /stun|erase/,
  },
  {
    seconds: 14,
    foes: [
      ['post', 135],
      ['turret', 190, -30],
      ['post', 110, 90],
      ['brazier', 110, 180],
      ['post', 190, 30],
    ],
    fodder: ['post', 80],
    healthShare: 0.2,
    suits: /./,
  },
];

const CENTRE = { x: 264, y: 480 };
const RESPAWN_TICKS = 60;
/** The hero stands, and then runs over where the fodder's coins lie, and back. */
const ROUND: Pad[] = (
  [
    [150, STAND],
    [15, UP],
    [10, LEFT],
    [20, RIGHT],
    [10, LEFT],
    [15, pad(0, 1)],
  ] as const
).flatMap(([ticks, held]) => Array(ticks).fill(held));

/** More of each is better. */
export type Measure = 'harm' | 'health' | 'wards' | 'pace' | 'experience' | 'money';

export interface Side {
  outfit: Outfit;
  build: readonly Card[];
  /** Changes whatever the hero holds, after the rules have dressed them. */
  alter?<Held extends Perk>(held: Held): Held;
}

/** Dice are dealt afresh each tick, so that a side cannot differ for long merely by having rolled more often. */
const dice: Stream[] = [];
function diceFor(roll: number): Stream {
  dice[roll] ??= openStream('paired', 'dice', roll);
  return [...dice[roll]];
}

function stateFor({ outfit: worn, build: cards, alter = (held) => held }: Side, bout: Bout): State {
  // The rules dress each outfit once, and remember the hero, so altering that of a copy alters only this side.
  const outfit = { ...worn };
  const hero = heroIn(proving, outfit);
  hero.perks = [...hero.perks.map(alter), proving.perks.get(idOf('hardy'))];
  hero.character = { ...hero.character, body: alter(hero.character.body) };
  const build = cards.map(({ type, rank }) => {
    return { type: { ...alter(type), penalty: type.penalty && alter(type.penalty) }, rank };
  });
  const journey = setOut(proving, { seed: 'paired', setup: { course: null, day: null, outfit } });
  const route = journey.route.with(1, proving.layouts.get(idOf(bout.layout ?? 'yard')));
  const course = {
    ...journey.course,
    vigour: { first: 1, last: 1 },
    power: { first: 1, last: 1 },
    wealth: 25,
  };
  return enterRoom(proving, { ...journey, course, route, build, room: 1 }, FRESH, 0);
}

class Fighter {
  readonly state: State;
  readonly #bout: Bout;
  readonly #hero: Body;
  #fodder: Body | undefined;
  #harm = 0;
  #pace = 0;

  constructor(side: Side, bout: Bout) {
    this.state = stateFor(side, bout);
    this.#bout = bout;
    const { arena } = this.state.encounter;
    this.#hero = heroOf(arena);
    arena.waves = [];
    setDown(worldOf(proving, arena), this.#hero, CENTRE);
    this.#hero.health = Math.max(1, Math.round(this.#hero.maxHealth * (bout.healthShare ?? 1)));
    if (bout.hasNoWards) this.#hero.wards = 0;
    for (const post of bout.foes) this.#spawn(post);
  }

  measure(name: Measure): number {
    if (name === 'harm') return this.#harm;
    if (name === 'pace') return this.#pace;
    if (name === 'health') return this.#hero.health + this.#hero.armour;
    return name === 'wards' ? this.#hero.wards : this.state[name];
  }

  tick(tick: number, luck: Stream): void {
    const { state } = this;
    const { arena } = state.encounter;
    const { fodder } = this.#bout;
    if (fodder && !arena.cleared && !this.#fodder?.health && tick % RESPAWN_TICKS === 0)
      this.#fodder = this.#spawn(fodder);
    arena.luck = luck;
    stillshot.step(proving, state, ROUND[tick % ROUND.length] ?? STAND, this.#note);
    this.#pace += distance(this.#hero, { x: this.#hero.lastX, y: this.#hero.lastY });
    if (this.#fodder && this.#fodder.health < this.#fodder.maxHealth)
      this.#fodder.health = Math.min(1, this.#fodder.health);
    if (!state.offer) return;
    state.offer.cards = [{ type: proving.abilities.get(idOf('blank')), rank: 0 }];
    stillshot.step(proving, state, TAKE, this.#note);
  }

  readonly #note = (event: StillshotEvent) => {
    if (event.type === 'hurt' && event.team === FOES) this.#harm += event.blow;
  };

  #spawn([name, gap, degrees = 0]: Post): Body {
    const world = worldOf(proving, this.state.encounter.arena);
    const spawn = { type: proving.bodies.get(idOf(name)), armoured: false };
    return spawnEnemy(world, spawn, ahead(CENTRE, radians(degrees - 90), gap));
  }
}

/** Far below anything that could be seen, and far above the rounding of a sum made in another order. */
const NOISE = 1e-6;
const ROLLS_BETWEEN_ROUNDS = 97;

function leadsIn(bout: Bout, round: number, sides: [Side, Side], measures: readonly Measure[]): boolean {
  const [one, other] = [new Fighter(sides[0], bout), new Fighter(sides[1], bout)];
  let level = measures;
  for (let tick = 0; tick < ticksIn(bout.seconds) && level.length > 0; tick++) {
    for (const fighter of [one, other]) fighter.tick(tick, diceFor(tick + round * ROLLS_BETWEEN_ROUNDS));
    const leadOf = (name: Measure) => one.measure(name) - other.measure(name);
    if (level.some((name) => leadOf(name) > NOISE)) return true;
    level = level.filter((name) => leadOf(name) > -NOISE);
  }
  return false;
}

/**
 * Whether, in some bout, the first difference in one of these measures favours the first side. Only the first
 * counts, because after it the two are no longer in the same fight.
 */
export function leads(
  one: Side,
  other: Side,
  measures: readonly Measure[],
  hint = 'any',
  rounds = 12,
): boolean {
  const suited = BOUTS.filter(({ suits }) => suits.test(hint));
  const tries = [...Array(rounds).keys()].flatMap((round) => suited.map((bout) => ({ bout, round })));
  const rest = BOUTS.filter((bout) => !suited.includes(bout)).map((bout) => ({ bout, round: 0 }));
  return [...tries, ...rest].some(({ bout, round }) => leadsIn(bout, round, [one, other], measures));
}
