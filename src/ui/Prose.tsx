import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Piece, Words } from '../engine/effects/words.ts';
import './Prose.css';

/** How one game's content is put into words. */
export interface Lexicon {
  nameOf(list: string, id: string): string;
  /** Splits text into plain parts and keywords. A keyword has a colour. */
  split(text: string): { text: string; colour: string | undefined }[];
}

/** `keywords` gives each keyword's colour. They are picked out wherever they stand as whole words, or plurals. */
export function lexiconOf(nameOf: Lexicon['nameOf'], keywords: ReadonlyMap<string, string>): Lexicon {
  const patterns = [...keywords.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const anyKeyword = new RegExp(`\\b((?:${patterns.join('|') || '(?!)'})s?)\\b`);
  return {
    nameOf,
    split: (text) =>
      text
        .split(anyKeyword)
        .map((part) => ({ text: part, colour: keywords.get(part) ?? keywords.get(part.replace(/s$/, '')) })),
  };
}

/** For a game that shows another's cards, and has its own words for some of their things. */
export const Dialect = createContext((text: string) => text);

/** Plain text, in the dialect. */
export function Said({ children }: { children: string }) {
  return useContext(Dialect)(children);
}

function Phrase({ piece, lexicon }: { piece: Piece; lexicon: Lexicon }) {
  const translate = useContext(Dialect);
  if (typeof piece !== 'string' && piece.kind === 'figure') return <b class="prose-figure">{piece.text}</b>;
  const wording =
    typeof piece === 'string'
      ? piece
      : piece.kind === 'entry'
        ? lexicon.nameOf(piece.list, piece.id)
        : piece.text;
  return lexicon.split(translate(wording)).map(({ text, colour }, index) =>
    colour ? (
      <b key={index} class="prose-keyword" style={{ '--keyword': colour }}>
        {text}
      </b>
    ) : (
      text
    ),
  );
}

/** An effect's words, with its numbers and keywords picked out. */
export function Prose({ words, lexicon }: { words: Words; lexicon: Lexicon }) {
  return words.map((piece, index) => <Phrase key={index} piece={piece} lexicon={lexicon} />);
}
