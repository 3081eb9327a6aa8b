import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { input } from '../../../../platform/input/input.ts';
import { Button, ButtonRow } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useMenu } from '../../../../ui/use-menu.ts';
import type { Content } from '../../rules/content-types.ts';
import { getwithitCard } from '../card.ts';
import { menuTheme } from '../music/menu.ts';
import { openingTheme } from '../music/opening.ts';
import { Cinematic } from './Cinematic.tsx';
import { ConfirmKey } from './ConfirmKey.tsx';

interface OpeningProps {
  content: Content;
  onDone(): void;
  onSettings(): void;
  onLeave(): void;
}

function Curtain({
  onBegin,
  onDone,
  onLeave,
}: { onBegin(): void } & Pick<OpeningProps, 'onDone' | 'onLeave'>) {
  const screen = useRef<HTMLDivElement>(null);
  useMenu(screen, { layer: 'screen', onBack: onLeave });
  return (
    <div ref={screen} class="curtain">
      <Button onPress={onLeave}>Shelf</Button>
      <h1 class="inked">{getwithitCard.title}</h1>
      <Button class="curtain-skip" icon="back" label="Skip the opening" onPress={onDone} />
      <Button first class="curtain-begin" tone="action" size="large" label="Begin" onPress={onBegin}>
        Begin <ConfirmKey />
      </Button>
    </div>
  );
}

/** It waits to be begun, and until then an arrow skips it. After that, the pause menu does. */
export function Opening({ content, onDone, onSettings, onLeave }: OpeningProps) {
  const [phase, setPhase] = useState<'waiting' | 'playing' | 'paused'>('waiting');
  const play = () => setPhase('playing');
  const pause = () => setPhase((now) => (now === 'playing' ? 'paused' : now));
  useLayoutEffect(() => input.onInterrupt(pause), []);
  useEffect(() => {
    if (phase === 'waiting') return undefined;
    audio.playTheme(openingTheme);
    return () => audio.playTheme(menuTheme);
  }, [phase === 'waiting']);

  return (
    <main>
      <Cinematic
        content={content}
        when="opening"
        isHeld={phase !== 'playing'}
        onPause={pause}
        onDone={onDone}
      />
      {phase === 'waiting' && <Curtain onBegin={play} onDone={onDone} onLeave={onLeave} />}
      {phase === 'paused' && (
        <Dialog title="Paused" onClose={play}>
          <ButtonRow>
            <Button first tone="action" onPress={play}>
              Resume
            </Button>
            <Button onPress={onDone}>Skip the opening</Button>
          </ButtonRow>
          <ButtonRow>
            <Button onPress={onSettings}>Settings</Button>
            <Button onPress={onLeave}>Shelf</Button>
          </ButtonRow>
        </Dialog>
      )}
    </main>
  );
}
