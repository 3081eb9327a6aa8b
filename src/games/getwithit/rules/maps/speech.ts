import type { Line } from '../level-schema.ts';

/** A name of up to four words, and a colon. One in a time or after the end of a phrase is only a colon. */
const SPEAKER = /^((?:[^\s:!?,*]+ +){0,3}[^\s:!?,*]*):(?!\d)/;
const LONGEST_NAME = 40;

/** Reads "Speaker: words", one to a line. A line that names nobody goes to whoever spoke last. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let speaker = '';
  for (const row of text.split(/[\r\n\u2028\u2029]/).map((untrimmed) => untrimmed.trim())) {
    const [lead = '', name] = SPEAKER.exec(row.slice(0, LONGEST_NAME + 1)) ?? [];
    speaker = name?.trim() ?? speaker;
    const words = row.slice(lead.length).trim();
    if (words !== '') lines.push({ speaker, text: words });
  }
  return lines;
}
