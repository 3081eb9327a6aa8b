import { afterAll, expect, test, vi } from 'vitest';
import { jingle } from '../sound.ts';
import { fakeBrowser } from '../testing/fake-browser.ts';
import { loadSampleBuilder, mixSamples } from './samples.ts';

const browser = fakeBrowser();
const builder = await loadSampleBuilder();
afterAll(() => vi.unstubAllGlobals());

const tone = { wave: 'sine', hz: 400, volume: 0.5, attackSeconds: 0.1, seconds: 0.9 };
const mix = (...layers) => mixSamples({ layers }, builder);
const peak = (samples) => samples.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
const cycles = (samples) => samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;

test("zzfx's own context is closed", () => {
  expect(browser.contexts).toMatchObject([{ state: 'closed' }]);
});

test('a layer peaks at its volume, even when filtered, and ends in silence', () => {
  const samples = mix({ wave: 'noise', pass: 'low', hz: 300, volume: 0.4, seconds: 0.5 });
  expect(peak(samples)).toBeCloseTo(0.4);
  expect(samples.at(-1)).toBeCloseTo(0);
});

test('a delayed layer starts late, and lengthens the sound', () => {
  const samples = mix({ ...tone, delaySeconds: 0.5 });
  expect(samples.length / builder.sampleRate).toBeCloseTo(1.5);
  expect(peak(samples.subarray(0, builder.sampleRate / 2))).toBe(0);
});

test('a second of sliding from 400 to 800 Hz holds 600 cycles', () => {
  expect(cycles(mix({ ...tone, endHz: 800 }))).toBeCloseTo(600, -1);
});

test('low noise is duller than high noise', () => {
  const noise = { wave: 'noise', hz: 1000, volume: 1, seconds: 1 };
  expect(cycles(mix({ ...noise, pass: 'low' }))).toBeLessThan(1500);
  expect(cycles(mix({ ...noise, pass: 'high' }))).toBeGreaterThan(5000);
});

test('a jingle spaces its notes from its own delay', () => {
  expect(jingle('A4 A5', 0.25, { ...tone, delaySeconds: 1 })).toMatchObject([
    { hz: 440, delaySeconds: 1 },
    { hz: 880, delaySeconds: 1.25 },
  ]);
});
