import { useEffect, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import { everyFrame } from '../../../../platform/play/fixed-step.ts';

const LETTER_MS = 20;
const LETTERS_A_BLIP = 4;

export interface Phrase {
  letters: string[];
  isStressed: boolean;
}

/** Words between a pair of stars are stressed. A star on its own is only a star. */
export function phrasesOf(text: string): Phrase[] {
  return text
    .split(/\*([^*]+)\*/)
    .map((piece, index) => ({ letters: [...piece], isStressed: index % 2 === 1 }));
}

/** How many letters of a line have been typed, and a way to have the rest at once. */
export function useTyping(line: object, length: number, voice: Sound): [typed: number, finish: () => void] {
  const [progress, setProgress] = useState({ line, typed: 0 });
  const typed = progress.line === line ? progress.typed : 0;
  const isDone = typed >= length;

  useEffect(() => {
    if (isDone) return undefined;
    let ms = 0;
    return everyFrame((elapsedMs) => {
      const blipsBefore = Math.ceil(ms / LETTER_MS / LETTERS_A_BLIP);
      ms += elapsedMs;
      if (Math.ceil(ms / LETTER_MS / LETTERS_A_BLIP) > blipsBefore) audio.play(voice);
      setProgress((last) =>
        last.line === line && last.typed >= length ? last : { line, typed: Math.floor(ms / LETTER_MS) },
      );
    });
  }, [line, isDone]);
  return [typed, () => setProgress({ line, typed: length })];
}
