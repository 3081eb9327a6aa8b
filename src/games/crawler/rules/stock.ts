// What a room holds. Where it all goes is decided in generate.ts.

import { lerp, sum } from '../../../engine/core/maths.ts';
import {
  openStream,
  pickWeighted,
  type Range,
  rollFraction,
  rollIn,
  rollInt,
  rollPercent,
  type Stream,
  takeOne,
} from '../../../engine/core/random.ts';
import type { Dungeon, EnemyType, ItemType, WeaponType } from './content-schema.ts';
import type { Content } from './content-types.ts';
import type { Carried, Enemy, Thing } from './things.ts';
import { MAX_ITEMS_IN_ROOM, MAX_WEAPONS_IN_ROOM } from './tuning.ts';

/** An enemy's share of the total is drawn from this range, so that values differ but none dwarfs the rest. */
const SHARE = { min: 60, max: 140 };
/** A look that suits a value this much worse than the best one is never given to it. */
const LOOK_LEEWAY = 3;
/** Keeps a room from being four of a kind. */
const REPEATED_LOOK_SHARE = 0.1;

export interface Place {
  content: Content;
  seed: string;
  room: number;
  stream: Stream;
}

export function middleOf(range: Range): number {
  return (range.min + range.max) / 2;
}

const byWeight = (entry: { weight: number }) => entry.weight;

export function isPicked({ weight }: { weight: number }): boolean {
  return weight > 0;
}

export function atDepth(
  { content, room }: Pick<Place, 'content' | 'room'>,
  ramp: Dungeon['enemyTotal'],
): number {
  return lerp(ramp.first, ramp.last, Math.min(1, (room - 1) / (content.dungeon.lastRisingRoom - 1)));
}

function rollEnemyTotal(place: Place): number {
  const { enemyTotal, spreadPercent } = place.content.dungeon;
  const percent = 100 + rollInt(place.stream, -spreadPercent, spreadPercent);
  return Math.round((atDepth(place, enemyTotal) * percent) / 100);
}

/** Null stands for an ordinary enemy, whose look waits for its value. */
function rollEnemyTypes({ content, room, stream }: Place): (EnemyType | null)[] {
  const { enemyCounts, specialPercent, archerPercent } = content.dungeon;
  const pick = (...kinds: EnemyType['kind'][]) =>
    pickWeighted(stream, content.enemies.all, (type) => (kinds.includes(type.kind) ? type.weight : 0));
  const stretch = enemyCounts.findLast(({ fromRoom }) => fromRoom <= room);
  const count = stretch ? rollIn(stream, stretch.count) : 1;

  const types: (EnemyType | null)[] = room === 1 ? [null] : [];
  while (types.length < count) {
    const hasArcher = types.some((type) => type?.kind === 'archer');
    if (rollPercent(stream, specialPercent)) types.push(pick('mirror', 'dice'));
    else if (!hasArcher && rollPercent(stream, archerPercent)) types.push(pick('archer'));
    else types.push(null);
  }
  return types;
}

/** Splits a total into uneven parts of at least 1. */
function splitUnevenly(stream: Stream, total: number, count: number): number[] {
  const shares = Array.from({ length: count }, () => rollIn(stream, SHARE));
  let sharesLeft = sum(shares, (share) => share);
  let left = total;
  return shares.map((share) => {
    const part = Math.max(1, Math.round((left * share) / sharesLeft));
    left -= part;
    sharesLeft -= share;
    return part;
  });
}

/** Those that suit the value best, so that a rat is never the strongest thing in a room. */
export function looksFor({ enemies }: Content, value: number): { look: EnemyType; suitability: number }[] {
  const looks = enemies.all.filter((type) => type.kind === 'ordinary').filter(isPicked);
  const gapOf = (look: { typicalValue: number }) => Math.abs(look.typicalValue - value);
  const closest = Math.min(...looks.map(gapOf));
  return looks
    .map((look) => ({ look, suitability: LOOK_LEEWAY + closest - gapOf(look) }))
    .filter(({ suitability }) => suitability > 0);
}

function pickLook({ content, stream }: Place, value: number, taken: Set<EnemyType>): EnemyType {
  const { look } = pickWeighted(
    stream,
    looksFor(content, value),
    (it) => it.look.weight * it.suitability * (taken.has(it.look) ? REPEATED_LOOK_SHARE : 1),
  );
  taken.add(look);
  return look;
}

/** A dice counts toward the total at its average, and the numbered enemies share the rest. */
function rollEnemies(place: Place, total: number): Enemy[] {
  const types = rollEnemyTypes(place);
  const numbered = types.filter((type) => type === null || type.kind === 'archer');
  const diceShare = sum(types, (type) => (type?.kind === 'dice' ? Math.floor(middleOf(type.value)) : 0));
  const values = splitUnevenly(place.stream, total - diceShare, numbered.length);

  const looks = new Set<EnemyType>();
  return types.map((type): Enemy => {
    if (type?.kind === 'dice') return { kind: 'enemy', id: type.id, value: null, worth: 0 };
    const value = type?.kind === 'mirror' ? 0 : (values.pop() ?? 1);
    return { kind: 'enemy', id: (type ?? pickLook(place, value, looks)).id, value, worth: value };
  });
}

export function weaponsFor({ weapons }: Content, room: number): WeaponType[] {
  return weapons.all.filter(
    (type) => isPicked(type) && type.fromRoom <= room && (room > 1 || type.kind === 'melee'),
  );
}

/**
 * Spends the budget, favouring the biggest weapons that fit in what is left. Once none fits, the smallest
 * is added by chance, in proportion to the remainder, so that on average the budget is met.
 */
function rollWeapons(place: Place, enemyTotal: number): Carried[] {
  const { content, room, stream } = place;
  const unlocked = weaponsFor(content, room);
  const smallest = Math.min(...unlocked.map((type) => middleOf(type.value)));
  const weapons: Carried[] = [];
  let budget = (enemyTotal * atDepth(place, content.dungeon.weaponBudgetPercent)) / 100;

  while (weapons.length < MAX_WEAPONS_IN_ROOM) {
    if (weapons.length > 0 && budget <= rollFraction(stream) * smallest) break;
    const limit = Math.max(budget, smallest);
    const type = pickWeighted(stream, unlocked, ({ value, weight }) => {
      const size = middleOf(value);
      return size <= limit ? weight * size * size : 0;
    });
    const value = rollIn(stream, type.value);
    weapons.push({ kind: 'weapon', id: type.id, value, boost: 0 });
    budget -= value;
  }
  return weapons;
}

/** Whether this room is one of the `count` that the seed chose from the range. */
function isChosenRoom({ seed, room }: Place, purpose: string, rooms: Range, count: number): boolean {
  if (room < rooms.min || room > rooms.max) return false;
  const stream = openStream(seed, purpose);
  const candidates = Array.from({ length: rooms.max - rooms.min + 1 }, (_, index) => rooms.min + index);
  for (let chosen = 0; chosen < count; chosen++) {
    if (takeOne(stream, candidates) === room) return true;
  }
  return false;
}

function rollItems(place: Place): Thing[] {
  const appears = ({ id, roomPercent, certain }: ItemType) =>
    rollPercent(place.stream, roomPercent) ||
    (certain && isChosenRoom(place, id, certain.rooms, certain.count));
  const types = place.content.items.all.filter(appears).slice(0, MAX_ITEMS_IN_ROOM);
  return types.map(({ kind, id, value: range }) => {
    const value = rollIn(place.stream, range);
    return kind === 'gold' ? { kind, id, value } : { kind, id, value, boost: 0 };
  });
}

function rollPassives(place: Place): Thing[] {
  const { content, room, stream } = place;
  const { certainIn, laterPercent } = content.dungeon.passives;
  const forSale =
    room > certainIn.max ? rollPercent(stream, laterPercent) : isChosenRoom(place, 'passive', certainIn, 1);
  return forSale ? [{ kind: 'passive', id: pickWeighted(stream, content.passives.all, byWeight).id }] : [];
}

function rollHazard({ room, stream }: Place, hazard: Dungeon['mines']): number {
  return room >= hazard.fromRoom && rollPercent(stream, hazard.roomPercent)
    ? rollIn(stream, hazard.count)
    : 0;
}

export function stockRoom(place: Place): { things: Thing[]; mineCount: number } {
  const { blocks, mines } = place.content.dungeon;
  const enemyTotal = rollEnemyTotal(place);
  const things: Thing[] = [
    ...rollEnemies(place, enemyTotal),
    ...rollWeapons(place, enemyTotal),
    ...rollItems(place),
    ...rollPassives(place),
    ...Array.from({ length: rollHazard(place, blocks) }, () => ({ kind: 'block' as const })),
  ];
  return { things, mineCount: rollHazard(place, mines) };
}
