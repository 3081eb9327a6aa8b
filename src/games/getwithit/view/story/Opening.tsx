import { useEffect, useRef, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { Button } from '../../../../ui/Button.tsx';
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
export function Opening({ content, onDone, onLeave }: OpeningProps) {
  const [isWaiting, setWaiting] = useState(true);
  useEffect(() => {
    if (isWaiting) return undefined;
    audio.playTheme(openingTheme);
    return () => audio.playTheme(menuTheme);
  }, [isWaiting]);

  return (
    <main>
      <Cinematic when="opening" {...{ content, isWaiting, onDone }} />
      {isWaiting && <Curtain onBegin={() => setWaiting(false)} onDone={onDone} onLeave={onLeave} />}
    </main>
  );
}
