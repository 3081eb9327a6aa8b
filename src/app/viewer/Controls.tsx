import { useComputed } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { GameTypes } from '../../engine/core/game.ts';
import { Button } from '../../ui/Button.tsx';
import type { MenuAction } from '../../ui/menu-scheme.ts';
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

  /** Up reaches the timeline, where left and right seek, and down leaves it. */
  function steerTimeline(action: MenuAction): boolean {
    const slider = bar.current?.querySelector('input');
    if (action === 'up') slider?.focus();
    else if (document.activeElement !== slider || action === 'back') return false;
    else if (action === 'down') bar.current?.querySelector<HTMLElement>('[data-first]')?.focus();
    else if (action === 'confirm') projector.playOrHold();
    else projector.seek(place.peek() + (action === 'left' ? -stride : stride));
    return true;
  }
  useMenu(bar, { layer: 'dialog', onBack: leave, intercept: steerTimeline });

  function takeOver(): void {
    projector.hold();
    projector.lend((run) => front.takeOver(run));
  }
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
