import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { jingle } from '../sound.ts';
import { fakeBrowser } from '../testing/fake-browser.ts';
import { SampleBank, SLICE_MILLISECONDS } from './sample-bank.ts';

const soundOf = (notes) => ({ layers: jingle(notes, 0, { wave: 'sine', volume: 1, seconds: 1 }) });

let bank: SampleBank;
let idleCallbacks: (() => void)[];
const build = vi.fn();
const onFailure = vi.fn();

beforeEach(() => {
  fakeBrowser();
  idleCallbacks = [];
  vi.stubGlobal('requestIdleCallback', (callback) =>
    idleCallbacks.push(() => callback({ timeRemaining: () => 0 })),
  );
  // Each layer takes half a slice.
  vi.spyOn(performance, 'now').mockImplementation(() => (build.mock.calls.length * SLICE_MILLISECONDS) / 2);
  build.mockReset().mockReturnValue([0, 1, 0]);
  onFailure.mockReset();
  bank = new SampleBank(onFailure);
  bank.equip({ sampleRate: 8000, buildSamples: build });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Stays idle until there is no more to do, and tells how many layers each slice built. */
function idle() {
  const layersBySlice = [];
  while (idleCallbacks.length > 0) {
    const before = build.mock.calls.length;
    idleCallbacks.shift()();
    layersBySlice.push(build.mock.calls.length - before);
  }
  return layersBySlice;
}

test('preparing builds nothing at once, and spreads even one sound over slices', () => {
  const scale = soundOf('C4 D4 E4 F4 G4');
  bank.prepare([scale]);
  expect(build).not.toHaveBeenCalled();
  expect(idle()).toEqual([2, 2, 1]);
  expect(bank.bufferOf(scale)).toBeDefined();
  expect(build).toHaveBeenCalledTimes(5);
});

test('a sound is built once, however often it is prepared', () => {
  const beep = soundOf('C4');
  bank.prepare([beep, beep]);
  bank.prepare([beep]);
  expect(idle()).toEqual([1]);
  bank.prepare([beep]);
  expect(idle()).toEqual([]);
});

test('a sound needed before its turn is built then, and leaves the queue', () => {
  const beep = soundOf('C4');
  bank.prepare([beep]);
  expect(bank.bufferOf(beep)).toBeDefined();
  expect(idle()).toEqual([0]);
});

test('sounds may be added during the work, and after it', () => {
  bank.prepare([soundOf('C4 D4 E4')]);
  idleCallbacks.shift()();
  bank.prepare([soundOf('F4 G4')]);
  expect(idle()).toEqual([2, 1]);
  bank.prepare([soundOf('A4')]);
  expect(idle()).toEqual([1]);
});

test('a sound that cannot be built is reported, and the rest still are', () => {
  build.mockImplementationOnce(() => {
    throw new Error('out of memory');
  });
  bank.prepare([soundOf('C4'), soundOf('D4')]);
  idle();
  expect(onFailure).toHaveBeenCalledOnce();
  expect(build).toHaveBeenCalledTimes(2);
});
