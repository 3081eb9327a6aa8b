import { DamageReport } from '../../../ui/DamageReport.tsx';
import type { Content } from '../rules/content-types.ts';
import type { State } from '../rules/state.ts';
import { colourOf } from './palette.ts';
import { lexiconFor } from './parts/part-words.ts';

/** A source is a part, or a status or a zone that one makes, and has that part's colour. */
function colourOfSource(content: Content, source: string): string | undefined {
  const part = content.parts.all.find(({ name }) => name === source);
  if (part) return colourOf(part);
  const pieces = lexiconFor(content).split(source);
  return pieces.find(({ colour }) => colour)?.colour;
}

export function Report({ content, state }: { content: Content; state: State }) {
  const sources = state.tally.damageDealt.map((line) => ({
    ...line,
    colour: colourOfSource(content, line.source),
  }));
  return <DamageReport sources={sources} />;
}
