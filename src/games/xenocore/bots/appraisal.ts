// What a card is worth to a build, judged from its rules and numbers, so that a pack's cards are judged too.

import type { Gear } from '../../../engine/arena/state.ts';
import { sum } from '../../../engine/core/maths.ts';
import { type Amount, atRank, isFigure } from '../../../engine/effects/amounts.ts';
import type { Stat } from '../../../engine/effects/stats.ts';
import { type Build, idledBy, replacedBy } from '../rules/build.ts';
import type { Card, Content } from '../rules/content-types.ts';
import type { Action } from '../rules/pad.ts';

/** A decent card is worth about 10. */
const WORTH = { perRank: 2, duo: 2, perKin: 0.6, shotOperation: 6, idledCard: -8, mostOfOnePart: 9 };
const SLOT_WORTH: Record<Action, number> = { throw: 9, spell: 7, spin: 2, dash: 1 };
/** For each percent or point. */
const STAT_WORTH: Partial<Record<Stat, number>> = {
  damage: 0.22,
  damageTaken: -0.3,
  criticalPercent: 0.25,
  dodgePercent: 0.4,
  maxHealth: 0.25,
};
const OTHER_STAT_WORTH = 0.08;
const CONDITIONAL_SHARE = 0.6;
/** The guess at what an amount that grows with something comes to. */
const SCALED_AMOUNT = 30;
/** How often a trigger comes, against the commonest. */
const TRIGGER_RATE: Record<string, number> = { hit: 1, throw: 1, pulse: 1, flight: 1, hurt: 0.5, dodge: 0.3 };
const OTHER_TRIGGER_RATE = 0.75;
const VERB_WORTH: Record<string, number> = {
  heal: 8,
  armour: 8,
  damage: 7,
  strike: 7,
  fire: 7,
  summon: 7,
  pay: -2,
};
const OTHER_VERB_WORTH = 5;

function sizeOf(amount: Amount, rank: number): number {
  return isFigure(amount) ? atRank(amount, rank) : Math.sign(atRank(amount.times, rank)) * SCALED_AMOUNT;
}

type Holding = Gear['held'][number];

function worthOfModifiers({ type, rank }: Holding): number {
  return sum([...type.traits.modifiers.values()].flat(), ({ stat, operation, amount, tests }) => {
    const size = operation === 'multiply' ? (sizeOf(amount, rank) - 1) * 100 : sizeOf(amount, rank);
    const worth = size * (STAT_WORTH[stat] ?? OTHER_STAT_WORTH) * (tests.length > 0 ? CONDITIONAL_SHARE : 1);
    // What comes with a change to the shots is its price, and is allowed for in that change's worth.
    return Math.min(WORTH.mostOfOnePart, type.operations.length > 0 ? Math.max(0, worth) : worth);
  });
}

function worthOfRules({ type }: Holding): number {
  return sum([...type.traits.rules.values()].flat(), ({ on, actions }) => {
    const worth = sum(actions, ({ name }) => VERB_WORTH[name] ?? OTHER_VERB_WORTH);
    return Math.min(WORTH.mostOfOnePart, worth) * (TRIGGER_RATE[on] ?? OTHER_TRIGGER_RATE);
  });
}

/** It suits anything that a hero can hold. */
export function worthOfEffects(card: Holding): number {
  return (
    worthOfModifiers(card) +
    Math.min(WORTH.mostOfOnePart, worthOfRules(card)) +
    card.type.operations.length * WORTH.shotOperation
  );
}

function worthAlone(card: Card): number {
  const { slot, elements } = card.type;
  return (
    worthOfEffects(card) +
    card.rank * WORTH.perRank +
    (slot ? SLOT_WORTH[slot] : 0) +
    (elements.length > 1 ? WORTH.duo : 0)
  );
}

export function cardsOfElement(build: Build, element: string): number {
  return build.filter(({ type }) => type.elements.includes(element)).length;
}

/** What taking it would gain, less whatever it would replace or leave with nothing to do. */
export function worthOf(content: Content, build: Build, card: Card): number {
  const kin = sum(card.type.elements, (element) => cardsOfElement(build, element));
  const replaced = replacedBy(build, card.type);
  const loss = replaced
    ? idledBy(content, build, card.type).length * WORTH.idledCard - worthAlone(replaced)
    : 0;
  return worthAlone(card) + kin * WORTH.perKin + loss;
}
