import { describe, expect, test } from 'vitest';
import { PadWatcher } from './gamepads.ts';
import { labelOf, learnKey } from './labels.ts';
import { actionFor, rebind, resetBindings, STEERING } from './scheme.ts';
import { Switchboard } from './switchboard.ts';

const scheme = {
  id: 'toy',
  title: 'Toy',
  actions: {
    up: { label: 'Up', ...STEERING.up },
    right: { label: 'Right', ...STEERING.right },
    fire: { label: 'Fire', keys: ['Mouse0'], pad: ['Pad0'] },
  },
};

function listenTo(board, layer = 'screen') {
  const heard = [];
  const onAction = (action, repeat) => heard.push(repeat ? `${action} again` : action);
  return { heard, stop: board.listen({ scheme, layer, onAction, onEscape: () => heard.push('escape') }) };
}

describe('bindings', () => {
  test('taking a control from another action gives that action the old one', () => {
    const bindings = rebind({}, scheme, 'fire', 0, 'KeyW');
    const actions = ['KeyW', 'Mouse0', 'ArrowUp', 'Pad0'].map((control) =>
      actionFor(bindings, scheme, control),
    );
    expect(actions).toEqual(['fire', 'up', 'up', 'fire']);
  });

  test('resetting one device leaves the other', () => {
    const both = rebind(rebind({}, scheme, 'fire', 0, 'KeyK'), scheme, 'fire', 0, 'Pad3');
    const bindings = resetBindings(both, scheme, 'keys');
    expect(['KeyK', 'Pad3'].map((control) => actionFor(bindings, scheme, control))).toEqual([
      undefined,
      'fire',
    ]);
  });

  test('a key is named as the layout prints it', () => {
    learnKey('KeyW', 'z');
    learnKey('Digit1', '&');
    expect(['KeyW', 'Digit1', 'ShiftLeft', 'Pad9'].map(labelOf)).toEqual(['Z', '1', 'Shift Left', 'Start']);
  });
});

describe('the switchboard', () => {
  test('a dialog hears presses instead of the screen, even one opened before it', () => {
    const board = new Switchboard(() => ({}));
    const dialog = listenTo(board, 'dialog');
    const screen = listenTo(board);
    board.press('Pad9');
    dialog.stop();
    board.press('Mouse0');
    expect([dialog.heard, screen.heard, board.press('F5')]).toEqual([['escape'], ['fire'], false]);
  });

  test('a control held from play does nothing in a dialog until it is pressed again', () => {
    const board = new Switchboard(() => ({}));
    listenTo(board);
    board.press('KeyW');
    const { heard } = listenTo(board, 'dialog');
    for (const repeat of [true, false, true]) board.press('KeyW', repeat);
    expect(heard).toEqual(['up', 'up again']);
  });

  test('an interruption lets go of everything held', () => {
    const board = new Switchboard(() => ({}));
    listenTo(board);
    board.press('KeyW');
    expect(board.isHeld(scheme, 'up')).toBe(true);
    board.interrupt();
    expect(board.isHeld(scheme, 'up')).toBe(false);
  });
});

describe('a gamepad', () => {
  function plugIn() {
    const board = new Switchboard(() => ({}));
    const { heard } = listenTo(board);
    const watcher = new PadWatcher(board);
    board.onInterrupt(() => heard.push('interrupted'));
    return {
      heard,
      watcher,
      lean: (x, y, nowMs = 0) => watcher.poll([{ axes: [x, y], buttons: [] }], nowMs),
    };
  }

  test('a wobbly push near the diagonal is one press', () => {
    const { heard, lean } = plugIn();
    for (const [x, y] of [
      [0.3, -0.2],
      [0.7, -0.65],
      [0.6, -0.8],
      [0.5, -0.5],
      [0.7, -0.7],
      [0, 0],
      [0, -1],
    ])
      lean(x, y);
    expect(heard).toEqual(['right', 'up']);
  });

  test('a held control repeats after a pause, marked as a repeat', () => {
    const { heard, lean } = plugIn();
    for (const nowMs of [0, 399, 400, 450, 510]) lean(1, 0, nowMs);
    expect(heard).toEqual(['right', 'right again', 'right again']);
  });

  test('unplugging interrupts', () => {
    const { heard, watcher, lean } = plugIn();
    lean(0, 0);
    watcher.poll([], 0);
    expect(heard).toEqual(['interrupted']);
  });
});
