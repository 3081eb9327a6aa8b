import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import './ChoiceScreen.css';

interface ChoiceScreenProps {
  title: string;
  /** What the hero holds. It is shown when asked for. */
  build: ComponentChildren;
  onPause(): void;
  class?: string;
  /** More for the top right corner, such as a purse or a way out. */
  corner?: ComponentChildren;
  /** One element, which is given the rest of the screen. */
  children: ComponentChildren;
}

/** A choice that stops play and takes the whole screen, with the room dimmed behind it. */
export function ChoiceScreen({
  title,
  build,
  onPause,
  corner,
  children,
  class: name = '',
}: ChoiceScreenProps) {
  const [showsBuild, setShowsBuild] = useState(false);
  return (
    <>
      <Dialog title={title} class={`choice-screen ${name}`} choice onEscape={onPause}>
        {children}
        <div class="choice-corner" data-side="left">
          <Button icon="pause" label="Pause" onPress={onPause} />
          <Button onPress={() => setShowsBuild(true)}>Build</Button>
        </div>
        <div class="choice-corner" data-side="right">
          {corner}
        </div>
      </Dialog>
      {showsBuild && (
        <Dialog title="Your build" wide reading onClose={() => setShowsBuild(false)}>
          {build}
        </Dialog>
      )}
    </>
  );
}

/** `ChoiceCard`s side by side, dealt one after another. */
export function Hand({ children }: { children: ComponentChildren }) {
  return <div class="hand">{children}</div>;
}
