import { describe, expect, test } from 'vitest';
import { PadWatcher } from './gamepads.ts';
import { toWorld } from './play-surface.ts';
import { rebind } from './scheme.ts';
import { CENTRED } from './sticks.ts';
import { Switchboard } from './switchboard.ts';
import { TwinStick } from './twin-stick.ts';
import { TWIN_STICK_ACTIONS } from './twin-stick-scheme.ts';

const scheme = {
  id: 'toy',
  title: 'Toy',
  actions: {
    ...TWIN_STICK_ACTIONS,
    fire: { label: 'Fire', keys: ['Mouse0'], pad: ['Pad7'] },
    dash: { label: 'Dash', keys: ['Space'], pad: ['Pad0'] },
    pause: { label: 'Pause', keys: ['KeyP'], pad: [] },
  },
};

function play(bindings = {}) {
  const board = new Switchboard(() => bindings);
  const watcher = new PadWatcher(board);
  const pauses = [];
  const sticks = new TwinStick(board, { scheme, primary: 'fire', onPause: () => pauses.push('pause') });
  sticks.listen();
  return {
    board,
    sticks,
    pauses,
    lean: (...axes) => watcher.poll([{ axes, buttons: [] }], 0),
    tap(control) {
      board.press(control);
      board.release(control);
    },
    /** The next ticks, with "#" where the action is down. */
    ticks: (action, count) =>
      Array.from({ length: count }, () => (sticks.read().down.has(action) ? '#' : '.')).join(''),
    openDialog: () => board.listen({ scheme, layer: 'dialog', onAction() {}, onEscape() {} }),
  };
}

const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
const IDLE = { move: CENTRED, aim: { kind: 'none' }, down: new Set() };

test("the aim stick's tilt is its share of the way from the dead zone to the rim", () => {
  const { sticks, lean } = play();
  lean(0, 0, 0, (0.2 + 0.95) / 2);
  expect(sticks.aimTilt).toBeCloseTo(0.5);
  lean(0, 0, 1, 1);
  expect(sticks.aimTilt).toBe(1);
});

describe('moving', () => {
  test('a diagonal is no faster, and opposite keys cancel', () => {
    const { board, sticks } = play();
    for (const key of ['KeyW', 'KeyD']) board.press(key);
    expect(sticks.read().move).toEqual(near(Math.SQRT1_2, -Math.SQRT1_2));
    board.press('KeyA');
    expect(sticks.read().move).toEqual(near(0, -1));
  });

  test('a key tapped between ticks moves for one', () => {
    const { sticks, tap } = play();
    tap('KeyS');
    expect([sticks.read().move, sticks.read().move]).toEqual([near(0, 1), CENTRED]);
  });

  test('a stick is analogue, with a round dead zone that bends no direction', () => {
    const { board, sticks, lean } = play();
    lean(0.13, 0.13);
    expect([sticks.read().move, board.lastUsed.value]).toEqual([CENTRED, 'keys']);
    // Halfway from the dead zone's 0.2 to a full lean's 0.95.
    lean(0.575 * 0.96, 0.575 * 0.28);
    expect([sticks.read().move, board.lastUsed.value]).toEqual([near(0.48, 0.14), 'pad']);
    lean(-1.2, 0.9);
    expect(sticks.read().move).toEqual(near(-0.8, 0.6));
  });

  test('a rebound stick is still analogue', () => {
    const { sticks, lean } = play(rebind({}, scheme, 'right', 0, 'PadRightRight'));
    lean(0, 0, 0.575, 0);
    expect(sticks.read()).toEqual({ ...IDLE, move: near(0.5, 0) });
  });
});

describe('aiming', () => {
  test('the mouse aims until a key or a stick does, and again once it moves', () => {
    const { sticks, tap } = play();
    const point = () => sticks.pointWith(() => ({ x: 5, y: 7 }));
    point();
    expect(sticks.read().aim).toEqual({ kind: 'point', x: 5, y: 7 });
    tap('ArrowLeft');
    expect([sticks.read().aim, sticks.read().aim]).toEqual([{ kind: 'direction', x: -1, y: 0 }, IDLE.aim]);
    point();
    expect(sticks.read().aim.kind).toBe('point');
  });

  test('with a pad in hand the mouse does not aim, and the right stick gives a direction', () => {
    const { sticks, lean } = play();
    sticks.pointWith(() => ({ x: 5, y: 7 }));
    lean(1, 0);
    expect(sticks.read().aim).toEqual(IDLE.aim);
    lean(1, 0, 0.3, -0.4);
    expect(sticks.read().aim).toEqual({ kind: 'direction', ...near(0.6, -0.8) });
  });

  test('a point outside the surface is outside the world', () => {
    const box = { left: 100, top: 50, width: 400, height: 200 };
    expect(toWorld({ x: 0, y: 150 }, box, { width: 800, height: 400 })).toEqual({ x: -200, y: 200 });
  });
});

describe('buttons', () => {
  test('a press shorter than a tick counts once, and two are two', () => {
    const { tap, ticks } = play();
    tap('Space');
    expect(ticks('dash', 3)).toBe('#..');
    tap('Space');
    tap('Space');
    expect(ticks('dash', 5)).toBe('#.#..');
  });

  test('a held button stays down through its repeats, and a release between ticks is seen', () => {
    const { board, ticks } = play();
    board.press('Space');
    expect(ticks('dash', 2)).toBe('##');
    board.press('Space', true);
    expect(ticks('dash', 2)).toBe('##');
    board.release('Space');
    board.press('Space');
    expect(ticks('dash', 3)).toBe('.##');
  });

  test('Escape, Start and the pause action pause', () => {
    const { tap, pauses } = play();
    for (const control of ['Escape', 'Pad9', 'KeyP']) tap(control);
    expect(pauses).toHaveLength(3);
  });
});

describe('touch', () => {
  test('the aim stick holds the primary action while both thumbs and a button work together', () => {
    const { sticks, ticks } = play();
    sticks.leanMoveStick({ x: 0, y: 1 });
    sticks.leanAimStick({ x: -0.5, y: 0 });
    const lift = sticks.hold('dash');
    expect(ticks('fire', 2)).toBe('##');
    expect(sticks.read()).toEqual({
      move: near(0, 1),
      aim: { kind: 'direction', ...near(-1, 0) },
      down: new Set(['fire', 'dash']),
    });
    lift();
    sticks.leanMoveStick(CENTRED);
    sticks.leanAimStick(CENTRED);
    expect(sticks.read()).toEqual(IDLE);
  });

  test('a flick between two ticks is one aimed press', () => {
    const { sticks } = play();
    for (const lean of [{ x: 0.3, y: 0.1 }, { x: 1, y: 0 }, CENTRED]) sticks.leanAimStick(lean);
    expect([sticks.read(), sticks.read()]).toEqual([
      { ...IDLE, aim: { kind: 'direction', x: 1, y: 0 }, down: new Set(['fire']) },
      IDLE,
    ]);
  });
});

describe('letting go', () => {
  function holdEverything({ board, sticks, lean }) {
    for (const control of ['KeyW', 'ArrowUp', 'Mouse0']) board.press(control);
    lean(1, 0, 0, 1);
    sticks.leanMoveStick({ x: 1, y: 0 });
    sticks.leanAimStick({ x: 1, y: 0 });
    sticks.hold('dash');
  }

  test('an interruption releases everything, and a stick counts again once it moves', () => {
    const table = play();
    holdEverything(table);
    table.board.interrupt();
    table.lean(1, 0, 0, 1);
    expect(table.sticks.read()).toEqual(IDLE);
    table.lean(0.8, 0.6, 0, 1);
    expect(table.sticks.read()).toEqual({ ...IDLE, move: near(0.8, 0.6) });
  });

  test('nothing from before a dialog, or from under it, reaches play', () => {
    const table = play();
    holdEverything(table);
    const close = table.openDialog();
    table.lean(0, 0, 0, 0);
    holdEverything(table);
    expect(table.sticks.read()).toEqual(IDLE);
    close();
    expect(table.sticks.read()).toEqual(IDLE);
  });
});
