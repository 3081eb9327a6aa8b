import type { Piece, Words } from './words.ts';

/** The sentences of an entry that other words name. */
export type Glossary = (list: string, id: string) => readonly Words[];

export function isLive(sentence: Words, facts: ReadonlySet<string>): boolean {
  return sentence.every(
    (piece) => typeof piece === 'string' || piece.kind !== 'needs' || facts.has(piece.fact),
  );
}

/**
 * All that these sentences can bring about between them. A sentence counts once everything that it needs is
 * given, and then so may the sentences of every entry that it makes.
 */
export function factsOf(sentences: readonly Words[], glossary: Glossary): Set<string> {
  const facts = new Set<string>();
  const opened = new Set<string>();
  const waiting = new Set(sentences);

  function take(piece: Piece): void {
    if (typeof piece === 'string') return;
    if (piece.kind === 'gives') facts.add(piece.fact);
    if (piece.kind !== 'entry' || opened.has(`${piece.list}/${piece.id}`)) return;
    opened.add(`${piece.list}/${piece.id}`);
    for (const sentence of glossary(piece.list, piece.id)) waiting.add(sentence);
  }

  for (let known = -1; known < facts.size; ) {
    known = facts.size;
    for (const sentence of waiting) {
      if (!isLive(sentence, facts)) continue;
      waiting.delete(sentence);
      sentence.forEach(take);
    }
  }
  return facts;
}
