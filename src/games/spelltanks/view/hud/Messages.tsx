import type { ComponentChildren } from 'preact';
import { Picture } from '../../../../ui/Icon.tsx';
import { LessonPrompt } from '../../../../ui/MessageCard.tsx';
import type { Content } from '../../rules/content-types.ts';
import { art } from '../art.ts';
import { PartTile } from '../parts/PartTile.tsx';
import type { PlayView } from '../play-view.ts';
import { scheme } from '../scheme.ts';
import { FittingWords, PartWords } from '../Wording.tsx';
import type { Gain } from './gains.ts';
import './Messages.css';

function Toast({
  picture,
  name,
  children,
}: {
  picture: ComponentChildren;
  name: string;
  children: ComponentChildren;
}) {
  return (
    <div class="toast slab">
      {picture}
      <p>
        <strong class="inked">{name}</strong> {children}
      </p>
    </div>
  );
}

function GainToast({ content, gain }: { content: Content; gain: Gain }) {
  switch (gain.kind) {
    case 'part':
      return (
        <Toast picture={<PartTile part={gain.part} plain />} name={gain.part.name}>
          <PartWords content={content} part={gain.part} />
        </Toast>
      );
    case 'slot':
      return (
        <Toast picture={<Picture src={art.get('slot')} />} name="A new slot">
          Your gun holds one more part.
        </Toast>
      );
    case 'fitting':
      return (
        <Toast picture={<Picture src={art.get(gain.fitting.sprite)} />} name={gain.fitting.name}>
          <FittingWords content={content} fitting={gain.fitting} />
        </Toast>
      );
  }
}

/** What was just gained, and the lesson that is due. One alone fits on the bottom wall. */
export function Messages({ view }: { view: PlayView }) {
  const gain = view.gain.value;
  const { isCalm, hideTank } = view.readings.messages.value;
  return (
    <div
      class="tank-messages"
      data-calm={isCalm || undefined}
      data-hiding={(hideTank && !isCalm) || undefined}
    >
      <div aria-live="polite">
        {gain && <GainToast key={gain} content={view.readings.content} gain={gain} />}
      </div>
      <LessonPrompt tutor={view.tutor} scheme={scheme} />
    </div>
  );
}
