// Every part of the effect language describes itself as `Words`. A card is drawn from them, and so is the
// reckoning of what an effect needs and gives, so neither can drift from what the data does.

export type Piece =
  | string
  /** A number from the data, with its unit. */
  | { kind: 'figure'; text: string }
  /** Something that the effect waits for, or something that it brings about. The text may be empty. */
  | { kind: 'needs' | 'gives'; text: string; fact: string }
  /** Another entry that the effect makes: a status, say. It reads as that entry's name. */
  | { kind: 'entry'; list: string; id: string };

export type Words = readonly Piece[];

type Part = Words | string | false | undefined;

function piecesOf(part: Part): Words {
  if (!part) return [];
  return typeof part === 'string' ? [part] : part;
}

/** A template tag. A part that is false or missing is left out. */
export function say(strings: TemplateStringsArray, ...parts: Part[]): Words {
  return strings.flatMap((text, index) => [...piecesOf(text), ...piecesOf(parts[index])]);
}

export function figure(value: number, unit = ''): Words {
  return [{ kind: 'figure', text: `${Math.round(value * 100) / 100}${unit}`.replace('-', '−') }];
}

export function needs(fact: string, text = ''): Words {
  return [{ kind: 'needs', fact, text }];
}

export function gives(fact: string, text = ''): Words {
  return [{ kind: 'gives', fact, text }];
}

export function entry(list: string, id: string): Words {
  return [{ kind: 'entry', list, id }];
}

/** "a, b and c", with the given word in place of "and". */
export function listed(items: readonly Words[], last = 'and'): Words {
  return items.flatMap((item, index) => {
    if (index === 0) return item;
    return [index === items.length - 1 ? ` ${last} ` : ', ', ...item];
  });
}

/** What a game calls the things that shared words name, such as "coins". */
export type Nouns = ReadonlyMap<string, string>;

/** A noun is a piece by itself, as in say`each ${'coin'} held`, or the name of a tag that is waited for. */
export function renamed(words: Words, nouns: Nouns): Words {
  return words.map((piece) => {
    if (typeof piece === 'string') return nouns.get(piece) ?? piece;
    return piece.kind === 'needs' ? { ...piece, text: nouns.get(piece.text) ?? piece.text } : piece;
  });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function figuresIn(words: Words): Words {
  return words.filter((piece) => typeof piece !== 'string' && piece.kind === 'figure');
}

const PLACEHOLDER = /\{(\d+)\}/;

/** Puts the figures of generated words into an author's own wording, where "{1}" stands for the first. */
export function reworded(text: string, generated: Words): Words {
  const figures = figuresIn(generated);
  return text.split(PLACEHOLDER).map((part, index) => (index % 2 ? (figures[Number(part) - 1] ?? '') : part));
}

/** What is wrong with an author's wording, if anything. */
export function faultInWording(text: string, generated: Words): string | undefined {
  const count = figuresIn(generated).length;
  const parts = text.split(PLACEHOLDER);
  if (parts.some((part, index) => index % 2 === 0 && /\d/.test(part))) {
    return 'has a number of its own, where it should have a placeholder like {1}';
  }
  const stray = parts.find((part, index) => index % 2 === 1 && (Number(part) < 1 || Number(part) > count));
  return stray && `uses {${stray}}, but there are ${count} figures`;
}
