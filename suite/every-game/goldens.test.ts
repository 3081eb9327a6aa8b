import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { verifyReplay } from '../../src/engine/runs/verify.ts';
import { RELEASED_GAMES, TESTED_GAMES } from '../games.ts';
import { catalogueOf } from '../goldens/catalogue.ts';
import { cataloguePath, GOLDENS_FOLDER, replayPath } from '../goldens/paths.ts';
import { recipesOf } from '../goldens/recipes.ts';

const IF_MEANT = 'if the rules were meant to change, raise rulesVersion and run `npm run goldens`';

describe.each(TESTED_GAMES)('$id', (tested) => {
  test.each(Object.keys(recipesOf(tested)))('the golden replay "%s" plays as recorded', async (name) => {
    const bytes = readFileSync(replayPath(GOLDENS_FOLDER, tested.id, name));
    const { ok, problem } = await verifyReplay(bytes, async () => tested.game);
    expect(ok, `${problem}; ${IF_MEANT}`).toBe(true);
  });

  test('seeds give what the catalogue lists', () => {
    const listed = readFileSync(cataloguePath(GOLDENS_FOLDER, tested.id), 'utf8');
    expect(catalogueOf(tested), `after tuning, run \`npm run goldens\`; ${IF_MEANT}`).toBe(listed);
  });
});

test.each(RELEASED_GAMES)('$id: its own content is not labelled modded', ({ loaded }) => {
  expect(loaded.modded, 'after tuning, run `npm run goldens`').toBe(false);
});
