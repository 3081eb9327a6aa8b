import { sum } from '../../../../engine/core/maths.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { KeyHint } from '../../../../ui/Keys.tsx';
import { type MenuAction, menuScheme } from '../../../../ui/menu-scheme.ts';
import type { Speaker } from '../../rules/content-schema.ts';
import type { Content } from '../../rules/content-types.ts';
import type { Line } from '../../rules/level-schema.ts';
import { portraits } from '../art.ts';
import { scheme } from '../scheme.ts';
import { sounds } from '../sounds.ts';
import { ConfirmKey } from './ConfirmKey.tsx';
import { type Phrase, phrasesOf, useTyping } from './typing.ts';
import './Dialogue.css';

const VOICES = {
  knight: sounds.voiceKnight,
  gavel: sounds.voiceGavel,
  princess: sounds.voicePrincess,
  lady: sounds.voiceLady,
  other: sounds.voiceOther,
};

function speakerOf({ speakers }: Content, line: Line): Speaker | undefined {
  const isCalled = (name: string | undefined) => name?.toLowerCase() === line.speaker.toLowerCase();
  return speakers.all.find(({ name }) => isCalled(name)) ?? speakers.all.find(({ title }) => isCalled(title));
}

/** What is not yet typed takes its room unseen, so that no word jumps to the next row. */
function Typed({ phrases, typed }: { phrases: readonly Phrase[]; typed: number }) {
  return phrases.map(({ letters, isStressed }, index) => {
    const shown = Math.max(0, typed - sum(phrases.slice(0, index), (phrase) => phrase.letters.length));
    return (
      <span key={index} class={isStressed ? 'dialogue-stress' : undefined}>
        {letters.slice(0, shown).join('')}
        <span class="dialogue-unsaid">{letters.slice(shown).join('')}</span>
      </span>
    );
  });
}

interface DialogueProps {
  content: Content;
  line: Line;
  /** It has broken into play, so a press meant for that must not answer it. */
  interrupts?: boolean;
  onNext(): void;
  onSkip?(): void;
  onPause(): void;
}

/** One line. A press anywhere finishes its typing, and the next goes on. */
export function Dialogue({ content, line, interrupts, onNext, onSkip, onPause }: DialogueProps) {
  const speaker = speakerOf(content, line);
  const phrases = phrasesOf(line.text);
  const length = sum(phrases, ({ letters }) => letters.length);
  const [typed, finish] = useTyping(line, length, VOICES[speaker?.voice ?? 'other']);
  const name = speaker?.title ?? speaker?.name ?? line.speaker;
  const portrait = speaker && portraits.get(speaker.portrait);
  const next = () => {
    audio.play(sounds.page);
    if (typed < length) finish();
    else onNext();
  };

  // A hand that is still on the move keys must not steer the focus away from Next.
  const intercept = (action: MenuAction) => {
    if (action === 'back') onSkip?.();
    return action !== 'confirm';
  };
  const shortcuts = { scheme, onAction: (action: string) => action === 'pause' && onPause() };

  return (
    <Dialog
      title="Dialogue"
      class="dialogue"
      choice={interrupts}
      onEscape={onPause}
      {...{ intercept, shortcuts }}
    >
      <div class="dialogue-box" style={{ '--speaker': speaker?.colour ?? 'var(--violet)' }}>
        {portrait && (
          <span key={portrait} class="dialogue-portrait">
            <Picture src={portrait} />
          </span>
        )}
        {name && (
          <strong class="dialogue-name slab inked" aria-hidden="true">
            {name}
          </strong>
        )}
        <p class="spoken-only" aria-live="polite">
          {name && `${name}: `}
          {phrases.flatMap(({ letters }) => letters).join('')}
        </p>
        <p class="dialogue-words" aria-hidden="true">
          <Typed phrases={phrases} typed={typed} />
        </p>
        <button
          type="button"
          class="dialogue-next"
          aria-label="Next"
          data-first
          data-ready={typed >= length || undefined}
          onClick={next}
        >
          <ConfirmKey />
        </button>
        {onSkip && (
          <Button class="dialogue-skip" label="Skip" onPress={onSkip}>
            Skip <KeyHint scheme={menuScheme} action="back" />
          </Button>
        )}
      </div>
      <Button class="dialogue-pause" icon="pause" label="Pause" onPress={onPause} />
    </Dialog>
  );
}
