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
