import type { ComponentChildren } from 'preact';
import { passageOf } from '../../../../engine/arena/glossary.ts';
import type { Words } from '../../../../engine/effects/words.ts';
import { Picture } from '../../../../ui/Icon.tsx';
import { LessonPrompt } from '../../../../ui/MessageCard.tsx';
import { Prose } from '../../../../ui/Prose.tsx';
import type { Content } from '../../rules/content-types.ts';
import { describePart } from '../../rules/gun/wording.ts';
import { art } from '../art.ts';
import { PartTile } from '../parts/PartTile.tsx';
import { lexiconFor } from '../parts/part-words.ts';
import type { PlayView } from '../play-view.ts';
import { scheme } from '../scheme.ts';
import { fittingWords } from '../words.ts';
import type { Gain } from './gains.ts';
import './Messages.css';

function newsOf(content: Content, gain: Gain): [picture: ComponentChildren, name: string, words: Words] {
  switch (gain.kind) {
    case 'part': {
      const { part } = gain;
      return [<PartTile key="tile" part={part} plain />, part.name, passageOf(describePart(content, part))];
    }
    case 'slot':
      return [<Picture key="slot" src={art.get('slot')} />, 'A new slot', ['Your gun holds one more part.']];
    case 'fitting': {
      const { fitting } = gain;
      return [<Picture key="fitting" src={art.get(fitting.sprite)} />, fitting.name, fittingWords(fitting)];
    }
  }
}

function Toast({ content, gain }: { content: Content; gain: Gain }) {
  const [picture, name, words] = newsOf(content, gain);
  return (
    <div class="toast slab">
      {picture}
      <p>
        <strong class="inked">{name}</strong> <Prose words={words} lexicon={lexiconFor(content)} />
      </p>
    </div>
  );
}

/** What was just gained, and the lesson that is due. One alone fits on the bottom wall. */
export function Messages({ view }: { view: PlayView }) {
  const gain = view.gain.value;
  return (
    <div class="tank-messages" data-hiding={view.readings.messages.value.hideTank || undefined}>
      <div aria-live="polite">{gain && <Toast key={gain} content={view.readings.content} gain={gain} />}</div>
      <LessonPrompt tutor={view.tutor} scheme={scheme} />
    </div>
  );
}
