// What a part's rules add to a shot, judged from their verbs and numbers, so that a pack's parts are judged too.

import type { Cue } from '../../../engine/arena/state.ts';
import { type Amount, atRank, isFigure } from '../../../engine/effects/amounts.ts';
import type { Action, Rule, Traits } from '../../../engine/effects/traits.ts';

/** What one rule does each time that it is set off. Harm and worth are in points of damage. */
export interface Knack {
  on: string;
  /** The share of its triggers that it answers. */
  chance: number;
  /** Seconds between pulses. */
  every: number;
  /** As a share of the shot's own damage, and beside it. */
  share: number;
  flat: number;
  /** It reaches tanks that the shot has missed. */
  isWide: boolean;
  swelling: number;
  /** The damage of a split's pieces, as a share of the shot's, which may be given up for them. */
  pieces: number;
  replaces: boolean;
  /** The most times that it casts. */
  casts: number;
  isAimedCast: boolean;
  turns: boolean;
  /** Safety, as a share of the gun's worth. A risk is less than nothing. */
  comfort: number;
  mana: number;
  health: number;
}

interface Args {
  amount?: Amount;
  radius?: number;
  reckless?: boolean;
  damage?: number;
  count?: number;
  percent?: number;
  degrees?: number;
  replaces?: boolean;
  most?: number;
  toward?: string;
  distance?: number;
  to?: unknown;
}

/** The share of the damage stored in a burn, a trail or a pool that a tank ends up taking. */
const STORED_SHARE: Record<string, number> = { hit: 0.5, pulse: 0.25, end: 0.75 };
/** For a status that stores nothing. */
const AFFLICTION = { flat: 4, share: 0.2 };
const CONDITIONAL_CHANCE = 0.3;
/** A blast of this radius catches one more tank, on average. */
const CROWD_RADIUS = 260;
const PIECES_THAT_HIT = { onward: 0.72, allRound: 0.3 };
const COMFORT: Record<string, number> = { erase: 0.2, stun: 0.12, heal: 0.15, push: 0.05 };
const RISK = { kick: -0.12, backlash: -0.55 };

function addHarm(knack: Knack, amount: Amount = 0, times = 1): void {
  knack.share += isFigure(amount) ? 0 : atRank(amount.times, 0) * times;
  knack.flat += atRank(isFigure(amount) ? amount : (amount.plus ?? 0), 0) * times;
}

function addAction(knack: Knack, { name, args }: Action<Cue>): void {
  const { amount = 0, radius = 0, count = 0, percent = 0, degrees = 0, ...rest } = args as Args;
  const figure = isFigure(amount) ? atRank(amount, 0) : 0;
  if (name === 'strike' && rest.reckless) {
    knack.comfort += RISK.backlash;
  } else if (name === 'strike' || name === 'damage') {
    addHarm(knack, amount, 1 + radius / CROWD_RADIUS);
    knack.isWide = true;
  } else if (name === 'store') {
    addHarm(knack, amount, STORED_SHARE[knack.on] ?? 0);
  } else if (name === 'split') {
    knack.pieces +=
      ((count * percent) / 100) * (degrees < 180 ? PIECES_THAT_HIT.onward : PIECES_THAT_HIT.allRound);
    knack.replaces = rest.replaces === true;
  } else if (name === 'cast') {
    knack.casts = rest.most ?? 1;
    knack.isAimedCast = rest.toward === 'nearest';
  } else if (name === 'push' && rest.to === 'self') {
    knack.comfort += RISK.kick;
  } else {
    knack.comfort += COMFORT[name] ?? 0;
  }
  if (name === 'swell') knack.swelling += rest.damage ?? 0;
  if (name === 'turn') knack.turns = true;
  if (name === 'gain') knack.mana += figure;
  if (name === 'pay') knack.health += figure;
}

function knackOf({ on, tests, percent, cooldown, actions }: Rule<Cue>): Knack {
  const knack: Knack = {
    on,
    chance: (atRank(percent ?? 100, 0) / 100) * (tests.length > 0 ? CONDITIONAL_CHANCE : 1),
    every: atRank(cooldown ?? 1, 0),
    share: 0,
    flat: 0,
    isWide: false,
    swelling: 0,
    pieces: 0,
    replaces: false,
    casts: 0,
    isAimedCast: false,
    turns: false,
    comfort: 0,
    mana: 0,
    health: 0,
  };
  for (const action of actions) addAction(knack, action);
  if (on === 'hit' && actions.every(({ name }) => name === 'afflict')) Object.assign(knack, AFFLICTION);
  return knack;
}

const studied = new WeakMap<Traits<Cue>, Knack[]>();

export function knacksOf({ traits }: { traits: Traits<Cue> }): Knack[] {
  let knacks = studied.get(traits);
  if (!knacks) {
    knacks = [...traits.rules.values()].flat().map(knackOf);
    studied.set(traits, knacks);
  }
  return knacks;
}
