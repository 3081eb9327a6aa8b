import { readFileSync } from 'node:fs';
import { jsonFrom } from '../src/cli/testing/fivefold.ts';
import { readFile, writeFile } from '../src/engine/runs/file.ts';
import { replayFormat } from '../src/engine/runs/replay.ts';
import { inputsOn } from '../src/engine/runs/tape.ts';
import { expectHeroAt, openGround, openSeed, settled } from './support/crawler.ts';
import { finger, gamepad } from './support/devices.ts';
import { button, choice, dialog, downloadBy, dropFile, expect, PHONE, test } from './support/fixtures.ts';
import { animationsEnded, expectUsable } from './support/screens.ts';

const FULL = { tag: '@full' };

const golden = (game, bot = 'novice') => readFileSync(`suite/goldens/recorded/${game}/${bot}.ffreplay`);
const replayIn = (bytes) => readFile(replayFormat, bytes).data;
const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
const place = async (page) => Number(await timeline(page).inputValue());
const caption = (page) => page.locator('.viewer-caption');

async function watch(page, bytes) {
  await page.goto('');
  await expect(button(page, 'Credits')).toBeVisible();
  await dropFile(page, 'run.ffreplay', bytes);
  await expect.poll(() => place(page), { timeout: 60_000 }).toBeGreaterThan(0);
}

async function seekToEnd(page) {
  await timeline(page).fill(await timeline(page).getAttribute('max'));
  await expect(caption(page)).toContainText(/with a score of|fails its check/, { timeout: 90_000 });
}

test('a dropped replay is sought by room, and taken over as practice whose own replay verifies', async ({
  page,
}) => {
  const { rooms, result } = replayIn(golden('crawler'));
  await watch(page, golden('crawler'));
  await seekToEnd(page);
  await expect(caption(page)).toHaveText(`The run was lost, with a score of ${result.score}.`);
  await expectUsable(page, 'viewer');

  await button(page, 'Play').click();
  await button(page, 'Pause').click();
  await timeline(page).fill('0');
  for (const _ of [2, 3]) await button(page, 'Next room').click();
  await expect(page.locator('.viewer-clock')).toHaveText(`Turn ${rooms[2].tick} / ${result.tick}`);
  await expect(page.locator('.viewer-picture')).toContainText('Room 3');

  await button(page, 'Take over from here').click();
  await settled(page);
  await page.reload();
  await expect(dialog(page, 'Paused')).toContainText('Practice');
  const { path, bytes } = await downloadBy(page, 'Save replay');
  expect(jsonFrom('verify', path)).toMatchObject([{ ok: true, ticks: rooms[2].tick }]);
  expect(replayIn(bytes).result).toMatchObject({ depth: 3, score: rooms[2].score, health: rooms[2].health });
});

test("the daily run's first attempt is recorded, and the history plays it back", async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-03-01T23:30:00Z'));
  await page.goto('#/crawler');
  await expectUsable(page, 'daily', 'Daily');
  await button(page, 'Play').click();
  await settled(page);
  for (const key of ['KeyD', 'KeyS']) await page.keyboard.press(key);
  await settled(page);
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toContainText('2027-03-01Daily');

  await page.goto('#/crawler?daily');
  await expect(dialog(page, 'You have an unfinished run')).toContainText('It is your daily run');
  await button(page, 'Start new run').click();
  await settled(page);
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toContainText('2027-03-01Practice');

  await page.goto('#/crawler');
  await expectUsable(page, 'history', 'History');
  await button(page, /^Room 1 .*Daily/).click();
  await expectUsable(page, 'a past run');
  await button(page, 'Watch').click();
  await expect(caption(page)).toContainText('The recording ends here');
  await button(page, 'Take over from here').click();
  await expect(page, 'one practice run gives way to another unasked').toHaveURL(/play$/);
});

test("a real-time replay shows its choices under the viewer's controls, and teaches nothing", async ({
  page,
}) => {
  const firstPick = [...inputsOn(replayIn(golden('xenocore')).tape)].findIndex(({ type }) => type === 'take');
  await watch(page, golden('xenocore'));
  await button(page, 'Pause').click();
  await timeline(page).fill(`${firstPick}`);
  await expect(page.locator('.choice-screen')).toBeVisible();
  await expect(page.locator('.lesson-prompt .message')).toHaveCount(0);
  await button(page, 'Play').click();
  await expect(caption(page)).toContainText('Took');
  await expect(page.locator('.choice-screen')).toBeHidden();

  await button(page, 'Take over from here').click();
  await expect(await choice(page, 'Paused')).toContainText('Practice');
});

for (const game of ['xenocore', 'getwithit', 'spelltanks', 'stillshot']) {
  test(
    `a ${game} replay plays at eight times the speed, and is verified at its end`,
    FULL,
    async ({ page }) => {
      await watch(page, golden(game));
      for (const speed of [1, 2, 4]) await button(page, `Speed ${speed}×`).click();
      await expect.poll(() => place(page), { timeout: 60_000 }).toBeGreaterThan(2000);
      await seekToEnd(page);
      await button(page, 'Build').click();
      await expect(dialog(page, 'At this moment')).toContainText('Verified');
    },
  );
}

test(
  'a replay from other rules gives its record and its seed, and a bad file says why',
  FULL,
  async ({ page }) => {
    const replay = { ...replayIn(golden('crawler')), rulesVersion: 99, seed: '<b>bold</b>' };
    await page.goto('#/crawler');
    await button(page, 'History').click();
    const pick = (buffer) =>
      page
        .locator('input[type=file]')
        .setInputFiles({ name: 'run.ffreplay', mimeType: 'application/gzip', buffer });
    await pick(golden('crawler').subarray(0, 900));
    await expect(dialog(page, 'This replay cannot be opened')).toContainText('cut short');
    await button(page, 'OK').click();

    await pick(Buffer.from(writeFile(replayFormat, replay)));
    const record = dialog(page, 'The record of a run');
    await expect(record).toContainText('version 99 of the rules');
    await expect(record.getByRole('row')).toHaveCount(1 + replay.rooms.length);
    await expectUsable(page, 'record');
    await button(page, 'Play this seed').click();
    await settled(page);
    await page.keyboard.press('Escape');
    await expect(dialog(page, 'Paused')).toContainText('<b>bold</b>');
  },
);

test('a replay dropped on a run in play leaves that run as it was', FULL, async ({ page }) => {
  await openSeed(page, openGround());
  await page.keyboard.press('KeyD');
  await expectHeroAt(page, 'B1');
  await dropFile(page, 'run.ffreplay', golden('crawler'));
  await expect.poll(() => place(page)).toBeGreaterThan(3);
  await page.keyboard.press('Escape');
  await button(page, 'Resume').click();
  await expectHeroAt(page, 'B1');
});

test(
  'a take-over waits for the moment that was sought, though it has not been read yet',
  FULL,
  async ({ page }) => {
    const { result } = replayIn(golden('xenocore', 'expert'));
    await watch(page, golden('xenocore', 'expert'));
    // Both at once, so that no reading comes between them.
    await timeline(page).evaluate((slider) => {
      slider.value = slider.max;
      slider.dispatchEvent(new Event('input'));
      document.querySelector('.viewer-actions > :last-child').click();
    });
    await expect(page).toHaveURL(/play$/, { timeout: 90_000 });
    await expect(page.locator('.room-panel')).toContainText(`Room ${result.depth}`);
  },
);

test('a pad alone holds a replay, seeks in it and leaves it', FULL, async ({ page }) => {
  const pad = await gamepad(page);
  await watch(page, golden('crawler'));
  await pad.press('a');
  const held = await place(page);
  await pad.press('up', 'right', 'right', 'right', 'left');
  expect(await place(page)).toBe(held + 2);
  await pad.press('b');
  await expect(button(page, 'History')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a wide game's choice is shown whole, with its cards one above another", FULL, async ({ page }) => {
    const firstPick = [...inputsOn(replayIn(golden('xenocore')).tape)].findIndex(
      ({ type }) => type === 'take',
    );
    await page.setViewportSize({ width: 360, height: 640 });
    await watch(page, golden('xenocore'));
    await button(page, 'Pause').tap();
    await timeline(page).fill(`${firstPick}`);
    const cards = page.locator('.choice-card');
    await expect(cards.first()).toBeVisible();
    await animationsEnded(page);
    for (const part of [page.locator('.choice-screen > h2'), ...(await cards.all())]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      expect((await part.boundingBox()).width).toBeGreaterThan(300);
    }
  });

  test('the controls fit, and a finger drags the timeline', FULL, async ({ page }) => {
    await watch(page, golden('xenocore', 'random'));
    await button(page, 'Pause').tap();
    const { x, y } = await timeline(page).boundingBox();
    await (await finger(page)).swipe('right', x + 60, y + 20);
    const length = Number(await timeline(page).getAttribute('max'));
    await expect.poll(() => place(page)).toBeGreaterThan(0.4 * length);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expectUsable(page, `viewer at ${width}`);
    }
  });
});
