import { describeEntry } from '../engine/arena/glossary.ts';
import type { ArenaContent } from '../engine/arena/state.ts';
import { type Lexicon, lexiconOf } from './Prose.tsx';

/** Gives an arena game's `lexiconFor`, which makes each content's lexicon once. */
export function lexiconsFrom<Content extends ArenaContent>(
  keywordsOf: (content: Content) => ReadonlyMap<string, string>,
): (content: Content) => Lexicon {
  const lexicons = new WeakMap<Content, Lexicon>();
  return (content) => {
    const nameOf = (list: string, id: string) => describeEntry(content, list, id, 0).type.name;
    const lexicon = lexicons.get(content) ?? lexiconOf(nameOf, keywordsOf(content));
    lexicons.set(content, lexicon);
    return lexicon;
  };
}
