import type { ComponentChildren } from 'preact';
import { input } from '../platform/input/input.ts';
import type { Scheme } from '../platform/input/scheme.ts';
import { iconAddress, Picture } from './Icon.tsx';
import { WithKeys } from './Keys.tsx';
import type { LiveTutor, Wording } from './tutor.ts';
import './MessageCard.css';

export interface MessageCardProps {
  picture: string | undefined;
  title: string;
  text?: ComponentChildren;
  tone?: 'warning' | 'lesson';
  /** A button, after the text. */
  children?: ComponentChildren;
}

/** Something said during play, without stopping it. */
export function MessageCard({ picture, title, text, tone, children }: MessageCardProps) {
  return (
    <div class="message slab" data-tone={tone}>
      <Picture src={picture} />
      <p>
        <strong class="inked">{title}</strong> {text}
      </p>
      {children}
    </div>
  );
}

/** The words for the device last used, with its controls as they are bound. */
export function Instruction({ scheme, wording }: { scheme: Scheme; wording: Wording }) {
  const { text, touchText = text, padText = text } = wording;
  const texts = { keys: text, touch: touchText, pad: padText };
  return <WithKeys scheme={scheme} text={texts[input.lastUsed.value]} />;
}

interface LessonPromptProps<Situation> {
  tutor: LiveTutor<Situation>;
  scheme: Scheme;
  /** The game places it. */
  class?: string;
}

export function LessonPrompt<Situation>({ tutor, scheme, class: name = '' }: LessonPromptProps<Situation>) {
  const lesson = tutor.showing.value;
  return (
    <div class={`lesson-prompt ${name}`} role="status">
      {lesson && (
        <MessageCard
          key={lesson.id}
          picture={lesson.picture ?? iconAddress('help')}
          title={lesson.title}
          text={<Instruction scheme={scheme} wording={lesson} />}
          tone="lesson"
        />
      )}
    </div>
  );
}
