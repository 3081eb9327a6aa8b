import { describeHeld, passageOf, termsIn } from '../../../engine/arena/glossary.ts';
import type { Words } from '../../../engine/effects/words.ts';
import { lexiconsFrom } from '../../../ui/lexicons.ts';
import type { Rarity } from '../../../ui/Rarity.tsx';
import type { Content, Perk } from '../rules/content-types.ts';
import { FIGURES, type FigureName } from '../rules/gear/figures.ts';
import { rarityOf } from '../rules/gear/pieces.ts';
import { RARITY_COUNT } from '../rules/tuning.ts';
import { ELEMENT_COLOURS } from './palette.ts';

const RARITY_COLOURS = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;
const PLAIN_KEYWORD = '#5ff2ff';

export function rarityLook(content: Content, rank: number): Rarity {
  const { name } = rarityOf(content, rank);
  return { name, colour: RARITY_COLOURS[rank] ?? 'common', pips: rank + 1, mostPips: RARITY_COUNT };
}

/** The elements, and the names of statuses, in the colour of their element if they have one. */
function keywordsOf({ statuses }: Content): Map<string, string> {
  const elements = new Map<string, string>(Object.entries(ELEMENT_COLOURS));
  const named = statuses.all.map(
    ({ name, tags }) => [name, elements.get(tags[0] ?? '') ?? PLAIN_KEYWORD] as const,
  );
  // "Fire" by itself is as often the verb.
  const keywords = [...elements].map(
    ([name, colour]) => [name === 'fire' ? 'fire damage' : name, colour] as const,
  );
  return new Map([...keywords, ...named]);
}

export const lexiconFor = lexiconsFrom(keywordsOf);

export function wordsOf(perk: Perk, rank = 0): Words {
  return passageOf(describeHeld(perk, rank));
}

/** A line for each status, zone, shot and companion that it makes: "Burning: Lasts 2 s…". */
export function termsOf(content: Content, perk: Perk, rank = 0): Words[] {
  return termsIn(content, describeHeld(perk, rank), rank).map((term) => [
    `${term.type.name}: `,
    ...passageOf(term),
  ]);
}

/** "1,284", "1.61/s", "15%". */
export function figureText(name: FigureName, value: number): string {
  const { decimals, unit } = FIGURES[name];
  return `${value.toLocaleString('en', { maximumFractionDigits: decimals })}${unit}`;
}

/** Only its id is left of something dormant: "frost:ice-bow" gives "Ice bow". */
export function dormantName(id: string): string {
  const words = id.slice(id.indexOf(':') + 1).replaceAll('-', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function dormancyOf(id: string): string {
  return `${dormantName(id)} (${id}) is dormant. It comes back as it was when its pack is on.`;
}
