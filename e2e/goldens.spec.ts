import { expect, test } from '@playwright/test';
import { bundlePlayer, GOLDEN_GAMES, goldensOf } from '../suite/goldens/elsewhere.ts';

// In one worker, so that the rules are built once.
test.describe.configure({ mode: 'default' });

let player = '';

test.beforeAll(async () => {
  player = await bundlePlayer();
});

for (const game of GOLDEN_GAMES) {
  test(`${game}'s replays give the hashes in the browser that they gave in Node`, async ({ page }) => {
    await page.addScriptTag({ content: player });
    for (const [name, replay] of Object.entries(goldensOf(game))) {
      expect.soft(await page.evaluate((file) => goldens.play(file), replay), name).toBe('verified');
    }
  });
}
