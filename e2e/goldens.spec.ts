import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { GOLDENS_FOLDER } from '../suite/goldens/paths.ts';

// In one worker, so that the rules are built once.
test.describe.configure({ mode: 'default' });

let rules = '';

test.beforeAll(async () => {
  const entry = fileURLToPath(new URL('goldens-page.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, name: 'goldens', formats: ['iife'] } },
  });
  rules = output[0].code;
});

for (const game of readdirSync(GOLDENS_FOLDER).filter((name) => !name.startsWith('.'))) {
  const replays = readdirSync(join(GOLDENS_FOLDER, game)).filter((name) => name.endsWith('.ffreplay'));
  test(`${game}'s replays give the hashes in the browser that they gave in Node`, async ({ page }) => {
    await page.addScriptTag({ content: rules });
    for (const replay of replays) {
      const bytes = [...readFileSync(join(GOLDENS_FOLDER, game, replay))];
      expect.soft(await page.evaluate((file) => goldens.play(file), bytes), replay).toBe('verified');
    }
  });
}
