// The rules as sentences. Every number comes from the content or the rules, so none can drift.

import type { Range } from '../../../engine/core/random.ts';
import { describeTraits } from '../../../engine/effects/describe.ts';
import type { Words } from '../../../engine/effects/words.ts';
import { isDoorLocked } from '../rules/board.ts';
import type { Content } from '../rules/content.ts';
import type { EnemyType, ItemType, PassiveType, WeaponType } from '../rules/content-schema.ts';
import type { Encounter } from '../rules/encounter.ts';
import { attackCost, type Peril } from '../rules/forecast.ts';
import { columnOf, rowOf, type Tile } from '../rules/grid.ts';
import { asPickedUp, type Harm, healingOf, wieldedWeapon } from '../rules/hero.ts';
import { HERO_STATS, type Stat } from '../rules/language.ts';
import { healingBy, killRulesOf, statAmong } from '../rules/passives.ts';
import type { Refusal } from '../rules/refusals.ts';
import { type Carried, entryOf, isCarried, type Thing, typeOfCarried } from '../rules/things.ts';
import { PASSIVE_SLOTS, SHOT_DAMAGE } from '../rules/tuning.ts';

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function rangeText({ min, max }: Range): string {
  return min === max ? `${min}` : `${min}–${max}`;
}

/** As on a chessboard: a letter for the column and a number for the row, from "A1" at the top left. */
export function tileName(tile: Tile): string {
  return `${String.fromCharCode('A'.charCodeAt(0) + columnOf(tile))}${rowOf(tile) + 1}`;
}

const STAT_TEXTS: Record<Stat, (amount: number) => string> = {
  weaponBonus: (amount) => `+${amount} on weapons you pick up.`,
  potionBonus: (amount) => `Potions heal ${amount} more.`,
  mineSight: () => "Shows each room's mines, and flags them.",
  maxHealth: (amount) => `+${amount} maximum health, and heals as much.`,
  dodgePercent: (amount) => `+${amount}% chance to avoid damage, but not mines.`,
  criticalPercent: (amount) => `+${amount}% chance that a melee weapon deals double.`,
};

function plainText(words: Words): string {
  return words
    .map((piece) => (typeof piece === 'string' ? piece : 'text' in piece ? piece.text : ''))
    .join('');
}

/** Plain bonuses are summed in the crawler's own words. Anything else is worded by the effect language. */
export function passiveText(type: PassiveType, copies = 1): string {
  const isPlain =
    type.modifiers.every(({ add }) => typeof add === 'number' && Number.isInteger(add) && add > 0) &&
    type.rules.every(({ percent }) => percent === undefined);
  if (!isPlain) {
    const sentences = describeTraits(type.traits, { rank: 0, self: 'you' }).map(plainText);
    return [...sentences, ...(copies > 1 ? ['Each copy counts.'] : [])].join(' ');
  }
  const bonuses = HERO_STATS.flatMap((stat) => {
    const bonus = statAmong([type], stat) - statAmong([], stat);
    return bonus > 0 ? STAT_TEXTS[stat](bonus * copies) : [];
  });
  const heals = killRulesOf(type).map((rule) => `Heal ${healingBy(rule) * copies} for each kill.`);
  return [...bonuses, ...heals].join(' ');
}

export function enemyText(type: EnemyType): string {
  switch (type.kind) {
    case 'ordinary':
      return '';
    case 'archer':
      return `Shoots you for ${type.shotDamage} every turn.`;
    case 'mirror':
      return 'Turns your weapon on you. Bare hands are safe.';
    case 'dice':
      return `Rolls its value, ${rangeText(type.value)}, when first hit.`;
  }
}

export function itemText(type: WeaponType | ItemType, amount: string): string {
  switch (type.kind) {
    case 'melee':
      return `Takes ${amount} off the cost of one attack, then breaks.`;
    case 'ranged':
      return `Shoots the closest enemy for ${SHOT_DAMAGE} every turn. Arrows: ${amount}.`;
    case 'potion':
      return `Heals ${amount}.`;
    case 'fireball':
      return `Deals ${amount} to the ${type.targets === 1 ? 'closest enemy' : `${type.targets} closest enemies`}.`;
    case 'gold':
      return `Worth ${amount} gold, to spend on passives.`;
    case 'pouch':
      return `Carry it through the door for ${amount} gold.`;
  }
}

/** What an item would do in this hero's hands, passives included. */
export function strengthOf({ content, hero }: Pick<Encounter, 'content' | 'hero'>, item: Carried): number {
  return item.kind === 'potion' ? healingOf(content, hero, item) : item.value;
}

export function nameOf(content: Content, thing: Thing): string {
  return entryOf(content, thing)?.name ?? (thing.kind === 'door' ? 'Door' : 'Obstacle');
}

export interface Description {
  title: string;
  text: string;
}

export function describeCarried(encounter: Pick<Encounter, 'content' | 'hero'>, item: Carried): Description {
  const type = typeOfCarried(encounter.content, item);
  const strength = strengthOf(encounter, item);
  return { title: `${type.name} ${strength}`, text: itemText(type, `${strength}`) };
}

export function describeOnFloor(encounter: Encounter, thing: Thing): Description {
  const { content, hero, board } = encounter;
  const name = nameOf(content, thing);
  if (isCarried(thing)) return describeCarried(encounter, asPickedUp(content, hero, thing));
  switch (thing.kind) {
    case 'enemy': {
      const weapon = wieldedWeapon(content, hero);
      const armed = weapon ? `with your ${nameOf(content, weapon)}` : 'bare-handed';
      const rule = thing.value === null || content.enemies.get(thing.id).kind !== 'dice';
      const cost = `Attacking ${armed} costs ${rangeText(attackCost(encounter, thing))} health.`;
      return {
        title: `${name} ${thing.value ?? '?'}`,
        text: `${rule ? enemyText(content.enemies.get(thing.id)) : ''} ${cost}`.trim(),
      };
    }
    case 'gold':
      return { title: name, text: itemText(content.items.get(thing.id), `${thing.value}`) };
    case 'passive': {
      const type = content.passives.get(thing.id);
      return { title: `${name}, ${type.price} gold`, text: passiveText(type) };
    }
    case 'portal':
      return { title: `${name}, danger ${thing.value}`, text: content.portals.get(thing.id).about };
    case 'door':
      return {
        title: name,
        text: isDoorLocked(board) ? REFUSALS.locked : 'Open. It leads to the next room.',
      };
    case 'block':
      return { title: name, text: REFUSALS.blocked };
  }
}

export const REFUSALS: Record<Refusal, string> = {
  wall: 'That is the wall.',
  blocked: 'Nothing gets past this. Go round.',
  locked: 'The door is locked until the last enemy is gone.',
  portal: 'A portal is in the way.',
  emptySlot: 'That slot is empty.',
  notUsable: 'That works by itself.',
  fullHealth: 'You are at full health.',
  noTarget: 'There is nobody left to burn.',
  notMelee: 'Only a melee weapon can be wielded.',
  nothingHere: 'There is nothing here to buy or swap.',
  tooDear: 'You need more gold.',
  doesNotStack: 'You have one, and it does not stack.',
  passivesFull: `All ${PASSIVE_SLOTS} passive slots are full.`,
  needlessSwap: 'That would change nothing.',
  knownSafe: 'No mine can be there.',
};

export function deathText(content: Content, harm: Harm): string {
  if (harm.cause === 'mine') return 'You stepped on a mine.';
  // A run that an update moved to its checkpoint may name an enemy that is gone.
  const name = content.enemies.find(harm.enemy)?.name ?? 'enemy';
  const sentences = {
    attack: `The ${name} was too strong for your weapon.`,
    clash: `You fought the ${name} bare-handed.`,
    arrow: `The ${name} shot you down.`,
    reflection: `The ${name} turned your own weapon on you.`,
  };
  return sentences[harm.cause];
}

export function perilText(content: Content, peril: Peril): string {
  if (peril.kind === 'flag') return 'You flagged that tile.';
  if (peril.kind === 'mine') return peril.certain ? 'That tile is mined!' : 'That tile may be mined!';
  const { source, certain } = peril;
  const killer = source.cause === 'mine' ? 'mine' : content.enemies.get(source.enemy).name;
  return `The ${killer} ${certain ? 'will' : 'may'} kill you!`;
}
