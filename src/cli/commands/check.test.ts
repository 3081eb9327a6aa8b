import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../engine/testing/scratch.ts';
import {
  BARE,
  fixturePath,
  mapOf,
  mapWith,
  propertiesOf,
} from '../../games/getwithit/testing/maps/fixtures.ts';
import { fivefold, jsonFrom, STACK_TRACE } from '../testing/fivefold.ts';

const EXAMPLE = fileURLToPath(new URL('../../../examples/maps/first-steps.tmj', import.meta.url));

function saved({ name, text }) {
  return join(scratchFolder({ [name]: text }), name);
}

test('the example map is good, and what it holds is printed', () => {
  expect(fivefold('check', EXAMPLE)).toEqual({
    status: 0,
    stdout: `${EXAMPLE}: good: the GetWithIt! map "First Steps", 48 by 18 m, gatehouse, par 30 s
  rock 4, spikes 1, goblin 1, coin 3, checkpoint 1, dialogue 1, lesson 1\n`,
    stderr: '',
  });
});

test('a warning does not fail a map, and goes to standard error or into the JSON', () => {
  const file = saved(mapWith({ type: 'coins' }));
  const warning = `${file}, line 1, coins 9: the class "coins" is unknown, so it is left out. Did you mean "coin"?`;
  expect(fivefold('check', file)).toMatchObject({ status: 0, stderr: `warning: ${warning}\n` });
  expect(jsonFrom('check', file)).toMatchObject([
    {
      file,
      ok: true,
      kind: 'map',
      game: 'getwithit',
      name: 'own',
      counts: { rock: 1, coin: 0 },
      warnings: [warning],
    },
  ]);
});

test('every file gets its row and its cause, and one failure fails the command', () => {
  const folder = scratchFolder({ huge: '' });
  truncateSync(join(folder, 'huge'), 100_000_001);
  const causes = {
    [fixturePath('mistakes.tmj')]: 'rock 1 "Boulder"',
    [fixturePath('nested.tmx')]: 'Save As',
    [fixturePath('tiles.png')]: 'an image',
    [join(folder, 'huge')]: 'larger than 100 MB',
    [join(folder, 'missing')]: 'no such file',
    [folder]: 'it cannot be read',
  };
  const { status, stdout, stderr } = fivefold('check', ...Object.keys(causes), EXAMPLE, '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([
    ...Object.entries(causes).map(([file, cause]) => ({
      file,
      ok: false,
      error: expect.stringContaining(cause),
    })),
    { file: EXAMPLE, ok: true },
  ]);
  for (const cause of Object.values(causes)) expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(STACK_TRACE);
});

test("a map's name cannot steer the terminal", () => {
  const file = saved(mapOf(Object.values(BARE), propertiesOf({ name: '\u001b[2J' })));
  expect(fivefold('check', file).stdout).toContain('"\uFFFD[2J"');
});

test('naming no file is wrong usage', () => {
  expect(fivefold('check')).toMatchObject({ status: 2, stdout: '' });
});
