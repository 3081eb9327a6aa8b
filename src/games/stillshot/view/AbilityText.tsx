import { CardNote, CardTerm } from '../../../ui/ChoiceCard.tsx';
import { iconAddress } from '../../../ui/Icon.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import type { Card, Content } from '../rules/content-types.ts';

import { lexiconFor, termsOf, wordsOf } from './words.ts';

/** What an ability does, what it costs, and what the things that it makes do. */
export function AbilityText({ content, card: { type, rank } }: { content: Content; card: Card }) {
  const lexicon = lexiconFor(content);
  return (
    <>
      <span>
        <Prose words={wordsOf(type, rank)} lexicon={lexicon} />{' '}
      </span>
      {type.penalty && (
        <CardNote picture={iconAddress('warning')} tone="warning">
          Penalty: <Prose words={wordsOf(type.penalty, rank)} lexicon={lexicon} />
        </CardNote>
      )}
      {termsOf(content, type, rank).map((words, at) => (
        <CardTerm key={at}>
          <Prose words={words} lexicon={lexicon} />
        </CardTerm>
      ))}
    </>
  );
}
