import { botRun, byKeys, expectHeroAt, play, readScreen, seedWhere, settled } from './support/crawler.ts';
import { button, choice, dialog, expect, test } from './support/fixtures.ts';
import { expectUsable } from './support/screens.ts';

test('practice undoes a move, is labelled, and blind hides the clues', async ({ page }) => {
  await page.goto('#/crawler');
  await button(page, 'Custom run').click();
  await page.getByRole('switch', { name: /Practice/ }).click();
  await page.getByRole('switch', { name: /Blind/ }).click();
  await page.getByRole('textbox').pressSequentially(seedWhere((at) => at(1, 0) === 'enemy'));
  await page.keyboard.press('Enter');
  await expectHeroAt(page, 'A1');
  await settled(page);
  const before = await readScreen(page);
  expect(before.tiles[0]).toBe('A1: You');

  await page.keyboard.press('KeyD');
  await expectHeroAt(page, 'B1');
  await page.keyboard.press('KeyZ');
  await expect.poll(() => readScreen(page)).toEqual(before);
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toContainText('PracticeBlind');
});

test('a death in practice ignores a hasty press, and can then be undone @full', async ({ page }) => {
  const run = botRun(
    'random',
    ({ outcome }, commands) => outcome === 'lost' && commands.every(({ type }) => type === 'move'),
  );
  await page.goto('#/crawler');
  await button(page, 'Custom run').click();
  await page.getByRole('switch', { name: /Practice/ }).click();
  await page.getByRole('textbox').fill(run.seed);
  await button(page, 'Start').click();
  await expectHeroAt(page, 'A1');
  // Pressed from inside the page, so that it comes at once however slow the machine is.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const end = [...document.querySelectorAll('dialog button')].find(
        ({ textContent }) => textContent === 'End the run',
      );
      end?.click();
      if (end) observer.disconnect();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await play(page, run.commands, byKeys(page));

  await expect(await choice(page, 'You died')).toContainText('Undo');
  await expectUsable(page, 'a second chance');
  await page.keyboard.press('KeyZ');
  await expect(dialog(page, 'You died')).toBeHidden();
  await expect(page.getByRole('log')).toContainText('Undone.');
});
