import { describeHeld, passageOf, termsIn } from '../../../engine/arena/glossary.ts';
import type { Words } from '../../../engine/effects/words.ts';
import { contentModel } from '../rules/content.ts';
import type { Perk } from '../rules/content-types.ts';

export const { content: shipped, bundle } = contentModel.load();

export function plainText(words: Words): string {
  const texts = words.map((piece) => {
    if (typeof piece === 'string') return piece;
    return piece.kind === 'entry' ? shipped[piece.list as 'shots'].get(piece.id).name : piece.text;
  });
  return texts.join('');
}

/** As its card reads. */
export function textOf(perk: Perk, rank = 0): string {
  return plainText(passageOf(describeHeld(perk, rank)));
}

/** With the lines for each status, zone, shot and companion that it makes. */
export function fullTextOf(perk: Perk, rank: number): string {
  const described = describeHeld(perk, rank);
  return plainText([described, ...termsIn(shipped, described, rank)].flatMap(passageOf));
}
