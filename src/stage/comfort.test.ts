import { expect, test } from 'vitest';
import { openPage } from '../platform/testing/page.ts';

const FRAME_MS = 1000 / 60;
const SECONDS = 10;

/** What a blow on every frame does to a sprite and to the screen. */
async function underBlows({ reducesMotion = false, chosen = {} }) {
  const { settings } = await openPage([], { reducesMotion });
  settings.change(chosen);
  const flash = new (await import('./flash.ts')).Flash();
  const atlas = { texture: (_sprite, isWhite) => isWhite };
  const effects = new (await import('./effects.ts')).Effects(atlas);
  const seen = { flashes: 0, shakes: false };
  for (let nowMs = 0, wasWhite = false; nowMs < SECONDS * 1000; nowMs += FRAME_MS) {
    flash.start(nowMs);
    effects.shake(10);
    effects.advance(FRAME_MS);
    const isWhite = flash.textureOf(atlas, 'hero', nowMs);
    if (isWhite && !wasWhite) seen.flashes++;
    wasWhite = isWhite;
    seen.shakes ||= effects.shakeOffset.x !== 0;
  }
  return seen;
}

test('a sprite flashes at most three times a second, however often it is hit', async () => {
  const { flashes } = await underBlows({});
  expect(flashes).toBeGreaterThan(2 * SECONDS);
  expect(flashes).toBeLessThanOrEqual(3 * SECONDS);
});

test('flashes and shake are each turned off alone', async () => {
  expect(await underBlows({ chosen: { flashes: false } })).toEqual({ flashes: 0, shakes: true });
  expect(await underBlows({ chosen: { flashes: true, shake: false } })).toEqual({
    flashes: expect.toSatisfy((count) => count > 0),
    shakes: false,
  });
});

test('reduced motion turns both off, until the player chooses otherwise', async () => {
  expect(await underBlows({ reducesMotion: true })).toEqual({ flashes: 0, shakes: false });
  expect(await underBlows({ reducesMotion: true, chosen: { shake: true } })).toEqual({
    flashes: 0,
    shakes: true,
  });
});
