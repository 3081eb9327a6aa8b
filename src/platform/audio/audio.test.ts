import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from './testing/fake-browser.ts';
import { tinyTheme } from './testing/tiny-theme.ts';

const blip = { layers: [{ wave: 'sine', hz: 440, volume: 1, seconds: 0.05 }] };
const lowTheme = tinyTheme('A', { lead: 'A3 A3 A3 A3' });
const highTheme = tinyTheme('A', { lead: 'A4 A4 A4 A4' });

let audio: typeof import('./audio.ts').audio;
let browser: ReturnType<typeof fakeBrowser>;

beforeEach(async () => {
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  vi.resetModules();
  browser = fakeBrowser();
  ({ audio } = await import('./audio.ts'));
});

afterEach(async () => {
  await vi.dynamicImportSettled();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

async function wake() {
  audio.wake();
  await vi.dynamicImportSettled();
}

function listen(seconds) {
  for (let tenth = 0; tenth < seconds * 10; tenth++) {
    browser.contexts[0].currentTime += 0.1;
    vi.advanceTimersByTime(100);
  }
}

const heardHz = () => browser.notes.map((note) => note.frequency);

describe('the context', () => {
  test('is made by the first press, which starts the theme asked for earlier', async () => {
    audio.playTheme(lowTheme);
    audio.play(blip);
    audio.duck(true);
    expect(browser.contexts).toEqual([]);
    await wake();
    expect(heardHz()).toEqual([220]);
    expect(browser.effects).toEqual([]);
  });

  test('is the only one left open', async () => {
    await wake();
    await wake();
    expect(browser.contexts.filter((context) => context.state !== 'closed')).toHaveLength(1);
  });

  test('sleeps while the page is hidden, and drops the sounds of that time', async () => {
    await wake();
    browser.setHidden(true);
    expect(browser.contexts[0].state).toBe('suspended');
    audio.play(blip);
    browser.setHidden(false);
    expect(browser.contexts[0].state).toBe('running');
    expect(browser.effects).toEqual([]);
  });

  test('may be missing: nothing throws, and the failure is logged once', () => {
    vi.stubGlobal('AudioContext', undefined);
    audio.wake();
    audio.wake();
    audio.playTheme(lowTheme);
    audio.play(blip);
    expect(console.warn).toHaveBeenCalledOnce();
  });

  test('may refuse to resume: sounds are dropped', async () => {
    vi.spyOn(AudioContext.prototype, 'resume').mockRejectedValue(new Error('not allowed'));
    await wake();
    audio.play(blip);
    expect(browser.effects).toEqual([]);
  });
});

describe('music', () => {
  beforeEach(async () => {
    await wake();
    audio.playTheme(lowTheme);
  });

  test('carries on when the same theme is asked for', () => {
    audio.playTheme(lowTheme);
    listen(1);
    expect(heardHz()).toEqual([220, 220]);
  });

  test('gives way to another theme', () => {
    audio.playTheme(highTheme);
    listen(1);
    expect(heardHz()).toEqual([220, 440, 440]);
  });

  test('schedules nothing at volume 0, and returns with the volume', () => {
    audio.setVolumes({ music: 0, effects: 1 });
    listen(5);
    expect(heardHz()).toEqual([220]);
    expect(vi.getTimerCount()).toBe(0);
    audio.setVolumes({ music: 0.5, effects: 1 });
    expect(heardHz()).toEqual([220, 220]);
  });

  test('logs a mistake in the notation instead of throwing it', () => {
    audio.playTheme(tinyTheme('A', { lead: 'H4' }));
    expect(console.warn).toHaveBeenCalledOnce();
  });
});

test('a sound prepared before the first press is built after it, and not again when played', async () => {
  audio.prepare([blip]);
  expect(browser.contexts).toEqual([]);
  await wake();
  const build = vi.spyOn((await import('zzfx')).ZZFX, 'buildSamples');
  listen(1);
  expect(build).toHaveBeenCalledOnce();
  audio.play(blip);
  expect(build).toHaveBeenCalledOnce();
  expect(browser.effects).toHaveLength(1);
});

describe('an effect', () => {
  beforeEach(wake);

  test('is built once, and varies in pitch by 8% either way', () => {
    vi.spyOn(Math, 'random').mockReturnValue(0);
    audio.play(blip);
    listen(1);
    vi.spyOn(Math, 'random').mockReturnValue(1);
    audio.play(blip);
    const [first, second] = browser.effects;
    expect(first.playbackRate).toBeCloseTo(0.92);
    expect(second.playbackRate).toBeCloseTo(1.08);
    expect(second.buffer).toBe(first.buffer);
  });

  test('keeps the pitch asked for when it is tuneful', () => {
    audio.play({ ...blip, tuneful: true }, { pitch: 1.5 });
    expect(browser.effects).toMatchObject([{ playbackRate: 1.5 }]);
  });

  test.each([0, -1, Number.NaN])('is dropped at a pitch or volume of %d', (value) => {
    audio.play(blip, { pitch: value });
    audio.play(blip, { volume: value });
    audio.setVolumes({ music: 1, effects: value });
    audio.play(blip);
    expect(browser.effects).toEqual([]);
  });
});
