import { useLayoutEffect, useState } from 'preact/hooks';
import { input } from '../../../../platform/input/input.ts';
import { Button, ButtonRow } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import type { Passage } from '../../rules/content-schema.ts';
import type { Content } from '../../rules/content-types.ts';
import { sceneNamed } from '../art.ts';
import { Dialogue } from './Dialogue.tsx';
import './Cinematic.css';

interface CinematicProps {
  content: Content;
  when: Passage['when'];
  /** Only its first picture shows. */
  isWaiting?: boolean;
  onDone(): void;
}

/** Pictures in turn, with dialogue over each. It is outside any run, so it has a pause menu of its own. */
export function Cinematic({ content, when, isWaiting, onDone }: CinematicProps) {
  const [place, setPlace] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const passages = content.passages.all.filter((passage) => passage.when === when);
  const beats = passages.flatMap((passage, index) => passage.lines.map((line) => ({ line, index })));
  const beat = beats[place];
  const resume = () => setPaused(false);
  useLayoutEffect(() => (isWaiting ? undefined : input.onInterrupt(() => setPaused(true))), [isWaiting]);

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
      {beat && !isWaiting && !isPaused && (
        <Dialogue
          content={content}
          line={beat.line}
          onNext={() => (place + 1 < beats.length ? setPlace(place + 1) : onDone())}
          onSkip={when === 'ending' ? onDone : undefined}
          onPause={() => setPaused(true)}
        />
      )}
      {isPaused && (
        <Dialog title="Paused" onClose={resume}>
          <Button first tone="action" onPress={resume}>
            Resume
          </Button>
          <ButtonRow>
            <Button onPress={onDone}>Skip the {when}</Button>
            <Button onPress={() => location.assign('#/')}>Shelf</Button>
          </ButtonRow>
        </Dialog>
      )}
    </div>
  );
}
