import type { ComponentChildren } from 'preact';
import { audio } from '../platform/audio/audio.ts';
import { Picture } from './Icon.tsx';
import { uiSounds } from './sounds.ts';
import './Entry.css';

interface EntryProps {
  picture: string | undefined;
  title: string;
  text: ComponentChildren;
  /** Makes it a button. */
  onPress?(): void;
}

/** One named thing with its picture and what it does: a row of a build, a guide or a choice. */
export function Entry({ picture, title, text, onPress }: EntryProps) {
  const parts = (
    <>
      <Picture src={picture} />
      <span>
        <strong class="inked">{title}</strong> {text}
      </span>
    </>
  );
  if (!onPress) return <p class="entry well">{parts}</p>;
  const press = () => {
    audio.play(uiSounds.press);
    onPress();
  };
  return (
    <button type="button" class="entry slab" onClick={press}>
      {parts}
    </button>
  );
}

export type Topic = [title: string, picture: string | undefined, text: string];

/** A section of a guide. */
export function Topics({ title, topics }: { title: string; topics: readonly Topic[] }) {
  return (
    <>
      <h3 class="caption inked">{title}</h3>
      <div class="entries">
        {topics.map(([name, picture, text]) => (
          <Entry key={name} picture={picture} title={name} text={text} />
        ))}
      </div>
    </>
  );
}
