// Which of the hero's ways of hitting a thing works on, read from its own data.

import type { Cue } from '../../../../engine/arena/state.ts';
import type { Holdable } from '../../../../engine/arena/types.ts';
import type { Test } from '../../../../engine/effects/traits.ts';
import type { Content } from '../../rules/content-types.ts';
import { language } from '../../rules/language.ts';

export const WAYS = ['boomerang', 'gun', 'hammer', 'board', 'body'] as const;
export type Way = (typeof WAYS)[number];

export const WAY_NAMES: Record<Way, string> = {
  boomerang: 'Boomerang',
  gun: 'Gun',
  hammer: 'Hammer',
  board: 'Board',
  body: 'You',
};

const OF_A_BLOW = {
  triggers: ['hit', 'kill', 'break'],
  stats: ['damage', 'criticalPercent', 'criticalDamage', 'knockback'],
};
const OF_A_SHOT = { triggers: ['flight', 'shotEnd'], stats: ['range', 'shotSpeed', 'steering', 'area'] };
const OWN: Record<Exclude<Way, 'body'>, { triggers: string[]; stats: string[] }> = {
  boomerang: { triggers: ['throw', 'catch'], stats: [] },
  gun: { triggers: ['shoot', 'halt'], stats: ['haste', 'energyRegen'] },
  hammer: { triggers: ['vault', 'summit'], stats: [] },
  board: {
    triggers: ['explore', 'sense', 'slay', 'loot', 'drink', 'sacrifice', 'descend'],
    stats: ['weaponBonus', 'potionBonus', 'mineSight'],
  },
};

function tagsOf(content: Content, way: Way): readonly string[] {
  if (way === 'boomerang') return content.xenocore.boomerang.returningTags;
  return way === 'hammer' ? content.getwithit.hammerTags : content.fold.handTags;
}

function worksOn(
  content: Content,
  { traits, operations }: Holdable<Cue>,
  way: Exclude<Way, 'body'>,
): boolean {
  const tags = tagsOf(content, way);
  const flies = way === 'boomerang' || way === 'gun';
  const heard = [OWN[way], ...(way === 'board' ? [] : [OF_A_BLOW]), ...(flies ? [OF_A_SHOT] : [])];
  const suits = ({ tests }: { tests: readonly Test<Cue>[] }) =>
    tests.every(
      ({ condition, value }) =>
        condition !== language.vocabulary.conditions.tag || tags.includes(String(value)),
    );
  return (
    (flies && operations.some(({ tag }) => tag === undefined || tags.includes(tag))) ||
    [...traits.rules].some(
      ([on, rules]) => heard.some(({ triggers }) => triggers.includes(on)) && rules.some(suits),
    ) ||
    [...traits.modifiers].some(
      ([stat, modifiers]) => heard.some(({ stats }) => stats.includes(stat)) && modifiers.some(suits),
    )
  );
}

/** Whatever works on none of the others is the body's. */
export function waysOf(content: Content, type: Holdable<Cue>): Way[] {
  const ways = WAYS.filter((way) => way !== 'body' && worksOn(content, type, way));
  return ways.length > 0 ? ways : ['body'];
}
