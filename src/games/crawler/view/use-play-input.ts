import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { watchGestures } from '../../../platform/input/gestures.ts';
import { input } from '../../../platform/input/input.ts';
import type { Controller, Subject } from './controller.ts';
import { type Action, scheme } from './scheme.ts';

function subjectAt(target: EventTarget | null): Subject | undefined {
  const marked =
    target instanceof Element
      ? target.closest<HTMLElement>('[data-tile], [data-slot], [data-passive]')
      : null;
  const { tile, slot, passive } = marked?.dataset ?? {};
  if (tile) return { tile: Number(tile) };
  if (slot) return { slot: Number(slot) };
  return passive ? { passive } : undefined;
}

function actionsFor(
  controller: Controller,
  pause: () => void,
  pointedAt: () => Subject | undefined,
): Record<Action, () => void> {
  return {
    up: () => controller.steer('up'),
    down: () => controller.steer('down'),
    left: () => controller.steer('left'),
    right: () => controller.steer('right'),
    slot1: () => controller.pressSlot(0),
    slot2: () => controller.pressSlot(1),
    slot3: () => controller.pressSlot(2),
    hands: () => controller.toggleHands(),
    interact: () => controller.interact(),
    flag: () => controller.toggleMode('flag'),
    mark() {
      const subject = pointedAt();
      if (subject && 'tile' in subject) controller.command({ type: 'flag', tile: subject.tile });
    },
    discard: () => controller.toggleMode('discard'),
    look: () => controller.toggleLook(),
    undo: () => controller.command({ type: 'undo' }),
    pause,
  };
}

/** Connects keys, pads, swipes and the mouse to the controller. */
export function usePlayInput(
  surface: RefObject<HTMLElement | null>,
  controller: Controller,
  pause: () => void,
): void {
  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    let underPointer: EventTarget | null = null;
    const actions = actionsFor(controller, pause, () => subjectAt(underPointer));
    const stopKeys = input.listen<Action>({
      scheme,
      layer: 'screen',
      onAction: (action, repeat) => repeat || actions[action](),
      onEscape: pause,
    });
    const stopGestures = watchGestures(element, {
      onSwipe: (direction) => controller.steer(direction),
      onHold(target) {
        const subject = subjectAt(target);
        return subject && controller.hold(subject);
      },
    });
    // Only movement counts, so that a mouse left lying on the board never hides an offer or a prompt.
    element.onpointermove = ({ pointerType, target }) => {
      if (pointerType !== 'mouse' || target === underPointer) return;
      underPointer = target;
      controller.inspected.value = subjectAt(target);
    };
    // A tap shows a passive, which has nothing else to do with one.
    element.onclick = ({ target }) => {
      const subject = subjectAt(target);
      if (subject && 'passive' in subject) controller.inspected.value = subject;
    };
    // A clicked button must not keep the focus, or Enter would press it again.
    element.onmousedown = (event) => event.preventDefault();
    return () => {
      stopKeys();
      stopGestures();
    };
  }, [surface, controller, pause]);
}
