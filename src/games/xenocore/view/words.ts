import { type Described, describeHeld, passageOf, termsIn } from '../../../engine/arena/glossary.ts';
import type { Words } from '../../../engine/effects/words.ts';
import { lexiconsFrom } from '../../../ui/lexicons.ts';
import type { Rarity } from '../../../ui/Rarity.tsx';
import type { Content, Upgrade } from '../rules/content-types.ts';
import type { Action } from '../rules/pad.ts';
import { RARITIES } from '../rules/tuning.ts';

export const BOOMERANG_COLOUR = '#5ff2ff';
export const ACTION_NAMES: Record<Action, string> = {
  throw: 'Throw',
  spin: 'Spin',
  dash: 'Dash',
  spell: 'Spell',
};

const RARITY_COLOURS = ['common', 'rare', 'epic'] as const;

export function rarityOf(rank: number): Rarity {
  const [name, colour] = [RARITIES[rank] ?? RARITIES[0], RARITY_COLOURS[rank] ?? 'common'];
  return { name, colour, pips: rank + 1, mostPips: RARITIES.length };
}

export function coloursOf(content: Content, { elements }: Upgrade): string[] {
  return elements.length > 0 ? elements.map((id) => content.elements.get(id).colour) : [BOOMERANG_COLOUR];
}

/** "Swarm · Throw", or "Duo · Swarm + Rust". */
export function kindOf(content: Content, { elements, slot }: Upgrade): string {
  const names = elements.map((id) => content.elements.get(id).name).join(' + ') || 'Boomerang';
  return [elements.length > 1 && 'Duo', names, slot && ACTION_NAMES[slot]].filter(Boolean).join(' · ');
}

/** By name, the colours of the elements, and of whatever an upgrade makes: that of the plainest one to do so. */
export function keywordsOf(content: Content): Map<string, string> {
  const made = [...content.upgrades.all]
    .sort((a, b) => b.elements.length - a.elements.length)
    .flatMap((upgrade) => {
      const [colour = BOOMERANG_COLOUR] = coloursOf(content, upgrade);
      return termsIn(content, describeHeld(upgrade, 0), 0).map(({ type }) => ({ name: type.name, colour }));
    });
  return new Map([...made, ...content.elements.all].map(({ name, colour }) => [name, colour]));
}

export const lexiconFor = lexiconsFrom(keywordsOf);

export function definitionOf(term: Described): Words {
  return [`${term.type.name}: `, ...passageOf(term)];
}
