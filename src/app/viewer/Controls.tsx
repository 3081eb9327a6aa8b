import { untracked, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { GameTypes } from '../../engine/core/game.ts';
import { audio } from '../../platform/audio/audio.ts';
import { Button } from '../../ui/Button.tsx';
import type { MenuAction } from '../../ui/menu-scheme.ts';
import { uiSounds } from '../../ui/sounds.ts';
import { useMenu } from '../../ui/use-menu.ts';
import { go } from '../router.ts';
import { nextRoom, previousRoom, strideOf, timeOf } from './moments.ts';
import { Timeline } from './Timeline.tsx';
import type { ViewerProps } from './viewer-props.ts';

function Clock<T extends GameTypes, Profile>({ front: { card }, projector }: ViewerProps<T, Profile>) {
  const { reel } = projector;
  const time = useComputed(() => timeOf(card, reel.tickAt(projector.place.value)));
  return (
    <p class="viewer-clock">
      {card.isTurnBased && 'Turn '}
      <span class="inked">{time}</span> <span class="quiet">/ {timeOf(card, reel.replay.result.tick)}</span>
    </p>
  );
}

function Key({ depthName }: { depthName: string }) {
  return (
    <ul class="viewer-key quiet" aria-label="Marks on the timeline">
      <li data-mark="room">{depthName}</li>
      <li data-mark="pick">Pick</li>
      <li data-mark="hit">Hit</li>
    </ul>
  );
}

/** By their order, since the timeline lies nearer to a button than the next one does. */
function focusAlong(bar: HTMLElement, way: number): void {
  const buttons = [...bar.querySelectorAll('button')].filter(({ offsetParent }) => offsetParent !== null);
  const next = buttons[buttons.findIndex((button) => button.matches(':focus')) + way];
  next?.focus();
  if (next) audio.play(uiSounds.focus);
}

/** A seek may be ahead of what has been read, so a take-over waits for the reading to reach it. */
function useTakeOver<T extends GameTypes, Profile>({ front, projector }: ViewerProps<T, Profile>) {
  const askedAt = useSignal<number | undefined>(undefined);
  useSignalEffect(() => {
    const { place, placesRead, length } = projector;
    const isWanted = askedAt.value === place.value && !projector.isPlaying.value;
    if (isWanted && placesRead.value < Math.min(place.value, length.value)) return;
    askedAt.value = undefined;
    if (isWanted) untracked(() => projector.lend((run) => front.takeOver(run)));
  });
  return () => {
    projector.hold();
    askedAt.value = projector.place.peek();
  };
}

export function Controls<T extends GameTypes, Profile>(
  props: ViewerProps<T, Profile> & { onDetails(): void },
) {
  const { front, projector, onDetails } = props;
  const { card } = front;
  const { reel, place } = projector;
  const bar = useRef<HTMLElement>(null);
  const isMoving = useComputed(() => projector.isPlaying.value && !projector.isAtEnd).value;
  const speed = projector.speed.value;
  const stride = strideOf(card);
  const depthName = card.depthName.toLowerCase();
  const leave = () => go(card.id);
  const takeOver = useTakeOver(props);

  /** Left and right go along the buttons. Up reaches the timeline, where they seek, and down leaves it. */
  function steer(action: MenuAction): boolean {
    if (!bar.current || action === 'back') return false;
    const slider = bar.current.querySelector('input');
    const isSeeking = document.activeElement === slider;
    const way = action === 'left' ? -1 : 1;
    if (action === 'confirm' && !isSeeking) return false;
    if (action === 'confirm') projector.playOrHold();
    else if (action === 'up') slider?.focus();
    else if (action === 'down') bar.current.querySelector<HTMLElement>('[data-first]')?.focus();
    else if (isSeeking) projector.seek(place.peek() + way * stride);
    else focusAlong(bar.current, way);
    return true;
  }
  useMenu(bar, { layer: 'dialog', onBack: leave, intercept: steer });

  return (
    <section ref={bar} class="viewer-bar" aria-label="Replay controls">
      <Timeline {...props} />
      <div class="viewer-transport">
        <Button icon="back" label="Leave the replay" onPress={leave} />
        <Button
          class="viewer-skip"
          icon="previous"
          label={`Previous ${depthName}`}
          onPress={() => projector.seek(previousRoom(reel.marks, place.peek(), stride))}
        />
        <Button
          first
          tone="action"
          icon={isMoving ? 'pause' : 'play'}
          label={isMoving ? 'Pause' : 'Play'}
          onPress={() => projector.playOrHold()}
        />
        <Button
          class="viewer-skip"
          icon="next"
          label={`Next ${depthName}`}
          onPress={() => projector.seek(nextRoom(reel.marks, place.peek()) ?? reel.inputs.length)}
        />
        <Button class="viewer-speed" label={`Speed ${speed}×`} onPress={() => projector.nextSpeed()}>
          {speed}×
        </Button>
      </div>
      <Clock {...props} />
      <Key depthName={card.depthName} />
      <div class="viewer-actions">
        <Button onPress={onDetails}>Build</Button>
        <Button onPress={takeOver}>Take over from here</Button>
      </div>
    </section>
  );
}
