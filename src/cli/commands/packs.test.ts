// Packs, as `check`, `content` and `rooms` take them.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../engine/testing/scratch.ts';
import { fivefold, jsonFrom, STACK_TRACE } from '../testing/fivefold.ts';

const EPEE = { id: 'mine:epee', name: 'Épée', sprite: 'sword', kind: 'melee', value: { min: 3, max: 5 } };
const DIRK = { ...EPEE, id: 'crawler:dagger', name: '<b>Dirk</b>', value: { min: 1, max: 2 } };
const textOf = (pack: object) => JSON.stringify({ game: 'crawler', ...pack }, null, 2);
const BLADES = textOf({ name: 'Blades', weapons: [EPEE, DIRK] });

/** Their paths. */
function saved(...texts: (string | Buffer)[]): string[] {
  const folder = scratchFolder();
  return texts.map((text, at) => {
    const path = join(folder, `${at}.json`);
    writeFileSync(path, text);
    return path;
  });
}

describe('check', () => {
  test('tells what a pack adds and replaces, and `rooms` shows it where `check` said', () => {
    const [file] = saved(BLADES);
    const rows = jsonFrom('check', file);
    expect(rows).toEqual([
      {
        file,
        ok: true,
        kind: 'pack',
        game: 'crawler',
        name: 'Blades',
        about: '',
        added: [{ kind: 'weapons', id: EPEE.id, name: EPEE.name, seen: expect.anything() }],
        replaced: [{ kind: 'weapons', id: DIRK.id, name: DIRK.name }],
        warnings: [],
      },
    ]);
    const { seed, where } = rows[0].added[0].seen;
    const [{ rooms }] = jsonFrom(
      'rooms',
      'crawler',
      '--pack',
      file,
      '--seed',
      seed,
      '--count',
      where.replace('room ', ''),
    );
    expect(rooms.at(-1).cells).toContainEqual(expect.objectContaining({ kind: 'weapon', id: EPEE.id }));
  });

  test('reads a pack as an editor on any system saves it', () => {
    const files = saved(
      BLADES,
      `\uFEFF// Mine\n${BLADES}`.replaceAll('\n', '\r\n'),
      BLADES.replace(/\n *[}\]]/g, ', /* last */$&'),
      BLADES.normalize('NFD'),
    );
    const [clean, ...others] = jsonFrom('check', ...files).map(({ file: _file, ...row }) => row);
    expect(others).toEqual([clean, clean, clean]);
  });

  test('a warning goes to standard error and fails nothing, and a name cannot steer the terminal', () => {
    const [file] = saved(textOf({ name: '\u001b[2J', weapons: [{ weight: 0, ...EPEE }] }));
    expect(fivefold('check', file)).toEqual({
      status: 0,
      stdout: `${file}: good: the crawler pack "\uFFFD[2J"\n  adds weapons mine:epee "Épée"\n`,
      stderr: `warning: ${file}, line 6, weapons[0].weight: it never appears: its weight is 0\n`,
    });
  });

  test('each bad pack gets its cause, and fails the command', () => {
    const bad = [
      [
        textOf({ weapons: [{ ...EPEE, kind: 'mele' }] }),
        'line 8, weapons[0].kind: expected "melee" or "ranged"',
      ],
      [BLADES.slice(0, -1), 'close brace expected'],
      ['', 'it is empty'],
      [Buffer.from(BLADES, 'latin1'), 'it is not UTF-8 text'],
      [BLADES.padEnd(4_000_000), 'it is larger than 4 MB'],
    ];
    const { status, stdout, stderr } = fivefold(
      'check',
      ...saved(...bad.map(([text]) => text), BLADES),
      '--json',
    );
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject([
      ...bad.map(([, cause]) => ({ ok: false, error: expect.stringContaining(cause) })),
      { ok: true },
    ]);
    for (const [, cause] of bad) expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(STACK_TRACE);
  });

  test('--game names the game of a pack that does not, and --pack what it builds on', () => {
    const [blades, unsaid, bare, other] = saved(
      BLADES,
      JSON.stringify({ weapons: [EPEE] }),
      '{}',
      '{ "game": "xenocore" }',
    );
    const { stdout } = fivefold(
      'check',
      unsaid,
      bare,
      other,
      '--game',
      'crawler',
      '--pack',
      blades,
      '--json',
    );
    expect(JSON.parse(stdout)).toMatchObject([
      { ok: true, added: [], replaced: [{ id: EPEE.id }] },
      { ok: true, game: 'crawler' },
      { ok: false, error: expect.stringContaining('this one is for "xenocore"') },
    ]);
  });

  test('an unknown --game is wrong usage', () => {
    expect(fivefold('check', ...saved(BLADES), '--game', 'chess')).toMatchObject({ status: 2, stdout: '' });
  });
});

test('`content` applies packs in order, and prints their pictures as a pack has them', () => {
  const art = { 'mine:foil': "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>" };
  const [first, second] = saved(BLADES, textOf({ weapons: [{ ...EPEE, name: 'Foil' }], art }));
  const printed = JSON.parse(fivefold('content', 'crawler', '--pack', first, '--pack', second).stdout);
  expect(printed.weapons.filter(({ id }) => [DIRK.id, EPEE.id].includes(id))).toMatchObject([
    DIRK,
    { name: 'Foil' },
  ]);
  expect(printed.art).toEqual(art);
});

test.each(['content', 'rooms'])('`%s` fails on a bad pack, and prints only why', (command) => {
  const [file] = saved(textOf({ wepons: [] }));
  expect(fivefold(command, 'crawler', '--pack', file)).toEqual({
    status: 1,
    stdout: '',
    stderr: `error: ${file}, line 3, wepons: there is no such field here. Did you mean "weapons"?\n`,
  });
});
