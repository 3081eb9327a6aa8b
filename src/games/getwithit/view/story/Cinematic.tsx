import { useState } from 'preact/hooks';
import type { Passage } from '../../rules/content-schema.ts';
import type { Content } from '../../rules/content-types.ts';
import { sceneNamed } from '../art.ts';
import { Dialogue } from './Dialogue.tsx';
import './Cinematic.css';

interface CinematicProps {
  content: Content;
  when: Passage['when'];
  /** Only its picture shows, and it keeps its place. */
  isHeld?: boolean;
  /** With a button for that. */
  isSkippable?: boolean;
  onPause(): void;
  onDone(): void;
}

/** Pictures in turn, with dialogue over each. */
export function Cinematic({ content, when, isHeld, isSkippable, onPause, onDone }: CinematicProps) {
  const [place, setPlace] = useState(0);
  const passages = content.passages.all.filter((passage) => passage.when === when);
  const beats = passages.flatMap((passage, index) => passage.lines.map((line) => ({ line, index })));
  const beat = beats[place];
  return (
    <div class="cinematic">
      {passages.map(({ id, scene, name }, index) => (
        <img
          key={id}
          src={sceneNamed(scene)}
          alt={name}
          aria-hidden={index !== beat?.index}
          draggable={false}
        />
      ))}
      {beat && !isHeld && (
        <Dialogue
          content={content}
          line={beat.line}
          onNext={() => (place + 1 < beats.length ? setPlace(place + 1) : onDone())}
          onSkip={isSkippable ? onDone : undefined}
          onPause={onPause}
        />
      )}
    </div>
  );
}
