import { GAME_IDS } from '../src/cli/games.ts';
import { drawn, inEach, openEarlyRun, playBriefly, REAL_TIME_IDS, verified } from './support/any-game.ts';
import { gamepad } from './support/devices.ts';
import { display } from './support/display.ts';
import { button, dialog, expect, test } from './support/fixtures.ts';

const FRAME_MS = 1000 / 60;
/** Keeps the end of a span from falling on the very edge of a tick. */
const NUDGE_MS = 4;

/** Plays the same run from the same tick, with only the frames that `play` shows, and says how it ends. */
async function outcomeOf(page, game, screen, play) {
  await openEarlyRun(page, game);
  const start = await verified(page);
  await screen.hold();
  await button(page, 'Resume').click();
  // The mouse is aimed through a camera that eases by the frame. A key takes the aim from it, on the first tick.
  await page.keyboard.press('ArrowUp');
  await screen.show(1, NUDGE_MS + FRAME_MS);
  await play();
  await page.keyboard.press('Escape');
  await screen.release();
  const { ticks, hash } = await verified(page);
  return { ticks: ticks - start.ticks - 1, hash };
}

async function holding(page, key, action) {
  await page.keyboard.down(key);
  await action();
  await page.keyboard.up(key);
}

inEach(REAL_TIME_IDS, 'stillshot', (game) => {
  test('a second is the same 60 ticks at 30, 60, 144 and 240 Hz', async ({ page }) => {
    const screen = await display(page);
    const outcomes = [];
    for (const hertz of [30, 60, 144, 240]) {
      const second = () => holding(page, 'KeyA', () => screen.show(hertz, 1000 / hertz));
      outcomes.push(await outcomeOf(page, game, screen, second));
    }
    expect(outcomes).toEqual(Array(4).fill({ ticks: 60, hash: outcomes[0].hash }));
  });
});

inEach(REAL_TIME_IDS, undefined, (game) => {
  test('a stall of ten seconds costs a tenth of a second of play', async ({ page }) => {
    const screen = await display(page);
    const stall = async () => {
      await page.evaluate(() => {
        const untilMs = performance.now() + 10_000;
        while (performance.now() < untilMs);
      });
      await screen.show(1, 10_000);
      await screen.show(10, FRAME_MS);
    };
    expect((await outcomeOf(page, game, screen, stall)).ticks).toBe(6 + 10);
  });

  test('losing focus or a pad pauses, and lets go of what was held', async ({ page }) => {
    const screen = await display(page);
    const pad = await gamepad(page);
    const moment = () => screen.show(20, FRAME_MS);
    const resume = async () => {
      await expect(dialog(page, 'Paused')).toBeVisible();
      await button(page, 'Resume').press('Enter');
      await moment();
    };
    const idle = await outcomeOf(page, game, screen, () => page.keyboard.press('Escape').then(resume));
    const walking = await outcomeOf(page, game, screen, () => holding(page, 'KeyA', moment));
    expect(walking.hash).not.toBe(idle.hash);

    const blur = () =>
      holding(page, 'KeyA', async () => {
        await page.evaluate(() => dispatchEvent(new Event('blur')));
        await resume();
      });
    expect(await outcomeOf(page, game, screen, blur)).toEqual(idle);

    const unplug = async () => {
      await pad.lean(-1, 0);
      await screen.show(1, 0);
      await pad.unplug();
      await screen.show(1, 0);
      await resume();
    };
    expect(await outcomeOf(page, game, screen, unplug)).toEqual(idle);
  });
});

inEach(GAME_IDS, undefined, (game) => {
  test('on AZERTY the keys are where they are on QWERTY, and are named Z and Q', async ({
    page,
    context,
  }) => {
    const screen = await display(page);
    const moment = () => screen.show(20, FRAME_MS);
    const qwerty = await outcomeOf(page, game, screen, () => holding(page, 'KeyA', moment));

    await page.addInitScript(() => {
      navigator.keyboard.getLayoutMap = async () =>
        new Map(Object.entries({ KeyA: 'q', KeyQ: 'a', KeyW: 'z', KeyZ: 'w' }));
    });
    const devtools = await context.newCDPSession(page);
    const send = (type) => devtools.send('Input.dispatchKeyEvent', { type, code: 'KeyA', key: 'q' });
    const azerty = await outcomeOf(page, game, screen, async () => {
      await send('keyDown');
      await moment();
      await send('keyUp');
    });
    expect(azerty).toEqual(qwerty);
    const keys = await dialog(page, 'Paused').locator('kbd').allTextContents();
    expect(keys).toEqual(expect.arrayContaining(['Z', 'Q']));
  });

  test.describe('with WebGL', () => {
    test.use({ webgl: true });

    test('a lost context holds play until the picture is back', async ({ page }) => {
      await openEarlyRun(page, game);
      await button(page, 'Resume').click();
      const canvas = page.locator('canvas[data-screen]');
      const gpu = await canvas.evaluateHandle((element) =>
        element.getContext('webgl2').getExtension('WEBGL_lose_context'),
      );
      await gpu.evaluate((context) => context.loseContext());
      await expect(dialog(page, 'The picture was interrupted')).toBeVisible();
      await button(page, 'OK').click();
      const lost = await verified(page);
      await button(page, 'Resume').click();
      await expect(dialog(page, 'Paused')).toBeVisible();
      expect(await verified(page)).toEqual(lost);

      await gpu.evaluate((context) => context.restoreContext());
      await expect
        .poll(() => canvas.evaluate((element) => element.getContext('webgl2').isContextLost()))
        .toBe(false);
      await playBriefly(page);
      const colours = await canvas.evaluate(async (element) => {
        const copy = new OffscreenCanvas(64, 64).getContext('2d');
        // A WebGL canvas can be read only in the frame that drew it, and a paused game skips most.
        for (let frame = 0; frame < 30; frame++) {
          await new Promise(requestAnimationFrame);
          copy.drawImage(element, 0, 0, 64, 64);
        }
        return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
      });
      expect(colours).toBeGreaterThan(200);
    });
  });

  test.describe('with sound', () => {
    test.use({ lively: true });

    test('audio that the system suspends holds nothing up, and wakes at the next press', async ({ page }) => {
      await page.addInitScript(() => {
        window.AudioContext = class extends AudioContext {
          constructor() {
            super();
            window.sound ??= this;
          }
        };
      });
      await openEarlyRun(page, game);
      const start = await verified(page);
      await page.evaluate(async () => {
        await window.sound.suspend();
        window.sound.resume = () => new Promise(() => {});
      });
      await playBriefly(page);
      expect((await verified(page)).ticks).toBeGreaterThan(start.ticks);
      expect(await page.evaluate(() => window.sound.state)).toBe('suspended');

      await page.evaluate(() => delete window.sound.resume);
      await button(page, 'Resume').click();
      await drawn(page);
      await expect.poll(() => page.evaluate(() => window.sound.state)).toBe('running');
    });
  });
});
