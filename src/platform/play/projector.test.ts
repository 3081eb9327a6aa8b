import { expect, test } from 'vitest';
import { Reel } from '../../engine/runs/reel.ts';
import { replayOf } from '../../engine/runs/replay.ts';
import { drifter, REACH_TICKS, ROCK_TICKS } from '../../engine/testing/drifter.ts';
import { inSecondReach, LOAD_SILK, ramFor } from '../../engine/testing/rafting.ts';
import { Projector } from './projector.ts';
import { TICKS_OVER_A_CHOICE } from './watched-session.ts';

/** Just over a tick, so that rounding never leaves one owed. */
const FRAME_MS = 1000 / 60 + 1e-6;
const LENGTH = REACH_TICKS + 1 + 3 * ROCK_TICKS;

/** A run that takes a cargo and then sinks, on a screen whose scenes are built at once. */
function screening() {
  const reel = new Reel(drifter, replayOf(ramFor(inSecondReach(), 3 * ROCK_TICKS)), drifter.build);
  reel.read(Number.POSITIVE_INFINITY);
  const projector = new Projector(reel, false);
  const heard = [];
  const presenter = {
    commanded: (command) => heard.push(command),
    present: (events) => heard.push(...events),
    draw() {},
  };
  const frames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      projector.session.value.presenter = presenter;
      projector.advance(FRAME_MS);
    }
    return projector.place.value;
  };
  return { projector, presenter, frames, heard };
}

test('it plays a tick a frame, more at a higher speed, and none while held or while the view is busy', () => {
  const { projector, presenter, frames } = screening();
  expect(frames(10)).toBe(10);
  projector.nextSpeed();
  expect(frames(10)).toBe(30);
  projector.playOrHold();
  expect(frames(10)).toBe(30);
  projector.playOrHold();
  presenter.isBusy = () => true;
  expect(frames(10)).toBe(30);
});

test('a choice stays on screen for a while, and the view then hears of the answer', () => {
  const { frames, heard } = screening();
  expect(frames(REACH_TICKS + TICKS_OVER_A_CHOICE)).toBe(REACH_TICKS);
  frames(1);
  expect(heard).toEqual([...Array(4).fill({ type: 'passed' }), LOAD_SILK]);
});

test('a seek shows nothing of what it skips, and stays within the reel', () => {
  const { projector, frames, heard } = screening();
  projector.seek(1e9);
  expect([frames(5), projector.session.value.run.status.kind, heard]).toEqual([LENGTH, 'ended', []]);
  projector.playOrHold();
  expect(frames(1 + 5)).toBe(5);
});

test('the viewer cannot play the run', () => {
  const { projector } = screening();
  const session = projector.session.value;
  expect([session.send([1]), session.run.progress.tick]).toEqual(['refused', 0]);
});

test('a run is lent from the place shown, or from before an end that left nothing to play', () => {
  const { projector, frames } = screening();
  const lent = [];
  for (const place of [150, LENGTH]) {
    projector.seek(place);
    frames(1);
    projector.lend((run) => lent.push([run.progress.tick, run.status.kind]));
  }
  // Five seconds before this short run's end is before its start.
  expect(lent).toEqual([
    [149, 'running'],
    [0, 'running'],
  ]);
});
