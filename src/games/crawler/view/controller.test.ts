import { describe, expect, test } from 'vitest';
import { at, board, copies, offer, potion, sword } from '../testing/board.ts';
import { Controller } from './controller.ts';

/** A table on which each turn takes 100 ms to show. */
function seat(drawing, situation) {
  const run = board(drawing, situation);
  const clock = { nowMs: 0, busy: false };
  const controller = new Controller({
    encounter: () => run.encounter,
    isBusy: () => clock.busy,
    send(command) {
      const result = run.attempt(command);
      clock.busy = result === 'ok';
      return result;
    },
    bump() {},
    sound() {},
    nowMs: () => clock.nowMs,
  });
  const wait = (ms = 2000) => {
    for (let waited = 0; waited < ms; waited += 100) {
      clock.nowMs += 100;
      clock.busy = false;
      controller.pump();
    }
  };
  return { run, controller, wait };
}

test('presses made during an animation are all played, in order', () => {
  const { run, controller, wait } = seat('@ . . . . 1');
  for (const direction of ['right', 'down', 'down', 'left']) controller.steer(direction);
  expect(run.state.turns).toBe(1);
  wait();
  expect(run.eventsOf('stepped').map(({ to }) => to)).toEqual([at(1, 0), at(1, 1), at(1, 2), at(0, 2)]);
});

describe('a lethal move', () => {
  test('needs a second press', () => {
    const { run, controller, wait } = seat('@ 5', { health: 5 });
    controller.steer('right');
    wait();
    expect([run.hero.health, controller.warning.value?.peril.kind]).toEqual([5, 'damage']);
    controller.steer('right');
    expect(run.hero.health).toBe(0);
  });

  test('is confirmed by neither a queued press nor a hasty one', () => {
    const { run, controller, wait } = seat('@ . 5', { health: 5 });
    for (let press = 0; press < 5; press++) controller.steer('right');
    wait(200);
    controller.steer('right');
    wait();
    expect([run.hero.health, run.state.turns]).toEqual([5, 1]);
  });

  test('is not confirmed by steady tapping, however long it goes on', () => {
    const { run, controller, wait } = seat('@ 5', { health: 5 });
    for (let press = 0; press < 10; press++) {
      controller.steer('right');
      wait(200);
    }
    expect(run.hero.health).toBe(5);
  });

  test('asks again after anything else was done', () => {
    const { run, controller, wait } = seat('@ 5', { health: 5 });
    for (const direction of ['right', 'down', 'up', 'right']) {
      controller.steer(direction);
      wait();
    }
    expect(run.hero.health).toBe(5);
  });

  test('includes a step onto a tile that the clues leave in doubt', () => {
    const { run, controller } = seat('@ *');
    controller.steer('down');
    expect([run.state.turns, controller.warning.value?.peril]).toEqual([0, { kind: 'mine', certain: false }]);
  });

  test('is not suspected of a move that leaves 1 health', () => {
    const { run, controller } = seat('@ 5', { health: 6 });
    controller.steer('right');
    expect(run.hero.health).toBe(1);
  });
});

describe('tapping a tile', () => {
  test('walks round a hidden mine', () => {
    const { run, controller, wait } = seat('@ . * . . .\n. . . . . 1');
    controller.tapTile(at(4, 0));
    wait(4000);
    expect([run.board.heroTile, run.hero.health]).toEqual([at(4, 0), 20]);
  });

  test('stops beside an enemy, and a second tap attacks', () => {
    const { run, controller, wait } = seat('@ . . 3');
    controller.tapTile(at(3, 0));
    wait();
    expect([run.board.heroTile, run.enemies]).toEqual([at(2, 0), [3]]);
    controller.tapTile(at(3, 0));
    expect(run.enemies).toEqual([]);
  });

  test('says so when no way is known to be safe', () => {
    const { run, controller } = seat('@ . . 3', { blind: true });
    controller.tapTile(at(3, 0));
    expect([run.state.turns, controller.remark.value]).toEqual([0, 'No way there is known to be safe.']);
  });

  test("stops before an archer's last arrow", () => {
    const { run, controller, wait } = seat('@ . . . . .\nA1', { health: 3 });
    controller.tapTile(at(5, 0));
    controller.tapTile(at(5, 0));
    wait();
    expect(run.hero.health).toBe(1);
  });

  test('under fire gives the cost first, and walks on a second tap', () => {
    const { run, controller, wait } = seat('@ . . . . A1');
    controller.tapTile(at(5, 0));
    wait();
    expect([run.hero.health, controller.remark.value]).toEqual([
      20,
      expect.stringContaining('about 4 health'),
    ]);
    controller.tapTile(at(5, 0));
    wait();
    expect(run.hero.health).toBe(16);
  });

  test('gives way to a press', () => {
    const { run, controller, wait } = seat('@ . . . . .\n. . . . . 1');
    controller.tapTile(at(5, 0));
    controller.steer('down');
    wait();
    expect(run.board.heroTile).toBe(at(1, 1));
  });
});

test('a slot wields a weapon, goes back to the best when pressed again, and drinks a potion', () => {
  const { run, controller, wait } = seat('@ . 1', { health: 10, bag: [sword(2), sword(3), potion(4)] });
  const grips = [0, 0, 2].map((slot) => {
    controller.pressSlot(slot);
    wait();
    return run.hero.grip;
  });
  expect([grips, run.hero.health]).toEqual([[0, 'best', 'best'], 14]);
});

test('flag and discard each take the next press only', () => {
  const { run, controller, wait } = seat('@ . 1', { bag: [sword(2)] });
  controller.toggleMode('flag');
  controller.steer('down');
  controller.toggleMode('discard');
  controller.pressSlot(0);
  controller.steer('right');
  wait();
  expect([run.board.flags, run.held, run.board.heroTile]).toEqual([[at(0, 1)], [], at(1, 0)]);
});

test.each([
  [[], 100, { passives: 1, choosing: undefined, remark: undefined }],
  [[], 24, { passives: 0, choosing: undefined, remark: 'You need more gold.' }],
  [copies(8, 'weapon-boost'), 100, { passives: 8, choosing: 'passive', remark: undefined }],
])('a passive is bought only when asked for (holding %j and %i gold)', (passives, gold, expected) => {
  const { run, controller, wait } = seat('@ X 1', { marked: offer('dodge'), gold, passives });
  controller.steer('right');
  wait();
  expect(run.hero.gold).toBe(gold);
  controller.interact();
  const { choosing, remark } = controller;
  expect({ passives: run.hero.passives.length, choosing: choosing.value, remark: remark.value }).toEqual(
    expected,
  );
});
