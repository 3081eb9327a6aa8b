// What is done to the other games' lists before they are linked, so that cards word the numbers that are played.

import { isRecord } from '../../../engine/content/schema-tree.ts';
import type { Bundle } from '../../../engine/core/content.ts';

type Fields = Record<string, unknown>;

const HARMING_VERBS = ['damage', 'strike', 'charge'];
/** An amount that grows with one of these is in the right scale already. */
const SCALED_MEASURES = ['damage', 'stored', 'maxHealth', 'otherHealth'];

/** The lists have yet to be checked, so whatever has an unexpected shape is left for that to refuse. */
function changed(lists: Bundle, kind: string, change: (entry: Fields) => Fields): Bundle {
  return { ...lists, [kind]: (lists[kind] ?? []).map((entry) => (isRecord(entry) ? change(entry) : entry)) };
}

export function withTags(lists: Bundle, kind: string, tags: readonly string[], holding?: string): Bundle {
  return changed(lists, kind, (entry) => {
    const own = Array.isArray(entry.tags) ? entry.tags : [];
    return holding && !own.includes(holding) ? entry : { ...entry, tags: [...new Set([...own, ...tags])] };
  });
}

/** Whole, and never rounded away. */
function times(amount: unknown, factor: number): unknown {
  if (typeof amount === 'number') return amount > 0 ? Math.max(1, Math.round(amount * factor)) : amount;
  if (Array.isArray(amount)) return amount.map((each) => times(each, factor));
  if (!isRecord(amount) || SCALED_MEASURES.includes(String(amount.per))) return amount;
  return Object.fromEntries(Object.entries(amount).map(([name, part]) => [name, times(part, factor)]));
}

function withActionsScaled(value: unknown, factor: number): unknown {
  if (Array.isArray(value)) return value.map((each) => withActionsScaled(each, factor));
  if (!isRecord(value)) return value;
  const harms = HARMING_VERBS.includes(String(value.do));
  return Object.fromEntries(
    Object.entries(value).map(([name, part]) => [
      name,
      harms && name === 'amount' ? times(part, factor) : withActionsScaled(part, factor),
    ]),
  );
}

export function withDamageScaled(lists: Bundle, factor: number): Bundle {
  const scaled = withActionsScaled(lists, factor) as Bundle;
  return changed(scaled, 'shots', (shot) => ({ ...shot, damage: times(shot.damage, factor) }));
}

export function withCoinsScaled(lists: Bundle, factor: number): Bundle {
  return changed(lists, 'enemies', (enemy) => ({
    ...enemy,
    coins: times(enemy.coins, factor),
    spareCoins: times(enemy.spareCoins, factor),
  }));
}
