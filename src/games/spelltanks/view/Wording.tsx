import { describeHeld, passageOf } from '../../../engine/arena/glossary.ts';
import { Prose } from '../../../ui/Prose.tsx';
import type { Content, Fitting } from '../rules/content-types.ts';
import type { Part } from '../rules/gun/parts.ts';
import { describePart } from '../rules/gun/wording.ts';
import { lexiconFor } from './parts/part-words.ts';

export function PartWords({ content, part }: { content: Content; part: Part }) {
  return <Prose words={passageOf(describePart(content, part))} lexicon={lexiconFor(content)} />;
}

export function FittingWords({ content, fitting }: { content: Content; fitting: Fitting }) {
  return <Prose words={passageOf(describeHeld(fitting, 0))} lexicon={lexiconFor(content)} />;
}
