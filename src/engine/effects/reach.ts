import type { Words } from './words.ts';

/** The sentences of an entry that other words name. */
export type Glossary = (list: string, id: string) => readonly Words[];

export function isLive(sentence: Words, facts: ReadonlySet<string>): boolean {
  return sentence.every(
    (piece) => typeof piece === 'string' || piece.kind !== 'needs' || facts.has(piece.fact),
  );
}

/** What a sentence waits for and brings about, without its wording or any repeats. */
interface Gist {
  needs: string[];
  gives: string[];
  makes: { key: string; list: string; id: string }[];
}

const gists = new WeakMap<Words, Gist>();

function gistOf(sentence: Words): Gist {
  const known = gists.get(sentence);
  if (known) return known;
  const pieces = sentence.filter((piece) => typeof piece !== 'string');
  const factsIn = (kind: 'needs' | 'gives') => [
    ...new Set(pieces.flatMap((piece) => (piece.kind === kind ? piece.fact : []))),
  ];
  const made = pieces.flatMap((piece) =>
    piece.kind === 'entry' ? { key: `${piece.list}/${piece.id}`, list: piece.list, id: piece.id } : [],
  );
  const gist = {
    needs: factsIn('needs'),
    gives: factsIn('gives'),
    makes: [...new Map(made.map((it) => [it.key, it])).values()],
  };
  gists.set(sentence, gist);
  return gist;
}

/**
 * All that these sentences can bring about between them. A sentence counts once everything that it needs is
 * given, and then so may the sentences of every entry that it makes. One that must wait is looked at again only
 * when what it lacked is given, so however they are chained the work grows no faster than their number.
 */
export function factsOf(sentences: readonly Words[], glossary: Glossary): Set<string> {
  const facts = new Set<string>();
  const opened = new Set<string>();
  const waitingFor = new Map<string, Gist[]>();
  const due = sentences.map(gistOf);
  for (const gist of due) {
    const lack = gist.needs.find((fact) => !facts.has(fact));
    if (lack !== undefined) {
      const waiting = waitingFor.get(lack) ?? [];
      waiting.push(gist);
      waitingFor.set(lack, waiting);
      continue;
    }
    for (const fact of gist.gives) {
      if (!facts.has(fact)) due.push(...(waitingFor.get(fact) ?? []));
      facts.add(fact);
    }
    for (const { key, list, id } of gist.makes) {
      if (!opened.has(key)) due.push(...glossary(list, id).map(gistOf));
      opened.add(key);
    }
  }
  return facts;
}
