import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { drifter, REACH_TICKS, ROCK_TICKS } from '../testing/drifter.ts';
import { dodgeFor, inSecondReach, launch, unpackedReplay, verifyOn } from '../testing/rafting.ts';
import { writeFile } from './file.ts';
import { NO_RECORDS, recordsFormat } from './records.ts';
import { replayBytes } from './replay.ts';

const LAST_TICK = REACH_TICKS + 3 * ROCK_TICKS;
const run = dodgeFor(inSecondReach(), 3 * ROCK_TICKS);
const packed = replayBytes(run);
const text = unpackedReplay(run);

const problemWith = async (file) => (await verifyOn(drifter, file)).problem;

/** The replay's text with one field replaced. The path is dotted, as in `data.seed`. */
function edited(path, value) {
  const file = JSON.parse(text);
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((part, key) => part[key], file)[last] = value;
  return JSON.stringify(file);
}

function pathsIn(value, path = []) {
  const parts = value !== null && typeof value === 'object' ? Object.entries(value) : [];
  return parts.flatMap(([key, part]) => [[...path, key].join('.'), ...pathsIn(part, [...path, key])]);
}

describe('a replay is verified', () => {
  test.each([
    ['as it was written', packed],
    ['unpacked', text],
    ['packed again by another tool', gzipSync(text, { level: 0 })],
    [
      'laid out by a Windows editor',
      `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`,
    ],
  ])('%s', async (_, file) => {
    expect(await verifyOn(drifter, file)).toMatchObject({
      ok: true,
      modded: false,
      replay: { result: { outcome: 'unfinished', tick: LAST_TICK, depth: 2, score: 4 + 10 + 3 } },
    });
  });

  test('before its first input', async () => {
    expect(await verifyOn(drifter, replayBytes(launch()))).toMatchObject({ ok: true });
  });

  test('with the content that it carries, and is then called modded', async () => {
    const pack = '{ "cargoes": [{ "id": "drifter:silk", "name": "Soie écrue", "heals": 0, "points": 99 }] }';
    const modded = inSecondReach(launch(drifter, drifter.content.load([{ name: 'mod', text: pack }])));
    expect(await verifyOn(drifter, replayBytes(modded))).toMatchObject({ ok: true, modded: true });
  });
});

test.each([
  ['packed', packed],
  ['unpacked', text],
])('a replay cut short at any length says so, %s', async (_, whole) => {
  for (let length = 1; length < whole.length; length++) {
    expect(await problemWith(whole.slice(0, length)), `at ${length} bytes`).toContain('it is cut short');
  }
});

describe('an edited replay', () => {
  test.each([
    ['data.seed', 'sea', 'it first differs at tick 60: the state is not the one recorded'],
    ['data.setup.lastReach', 1, 'it first differs at tick 120: the game refuses the next recorded input'],
    ['data.setup.lastReach', 0, 'the setup is not valid at lastReach'],
    ['data.setup.lastReach', 9, 'its checksum does not match'],
    ['data.tape.inputs.0.1', 0, 'it first differs at tick 60'],
    ['data.tape.inputs.0', { type: 'fly' }, 'it first differs at tick 0: a recorded command is not valid'],
    [
      'data.tape.inputs.0',
      { type: 'assists' },
      'it first differs at tick 0: a change of assists is not valid',
    ],
    ['data.tape.inputs', [], 'it first differs at tick 0: the inputs end too early'],
    ['data.tape.hashes.1', '0', 'it first differs at tick 120'],
    ['data.tape.hashes', [], 'it first differs at tick 60'],
    ['data.result.score', 999, `it first differs at tick ${LAST_TICK}: its inputs do not give the result`],
    ['data.result.outcome', 'won', 'its inputs do not give the result'],
    ['data.rooms.1.health', 99, 'its inputs do not give the room-by-room record'],
    ['data.content.cargoes.0.heals', 9, 'its content was edited'],
    ['data.content.cargoes.0.heals', -9, 'the content is not valid at cargoes[0].heals'],
    ['data.game', 'chess', 'a game that this Fivefold does not have: "chess"'],
    ['data.extra', 1, 'its checksum does not match'],
    ['checksum', '0', 'its checksum does not match'],
    ['version', 2, 'a newer Fivefold wrote it'],
  ])('with %s set to %j is told: %s', async (path, value, problem) => {
    expect(await problemWith(edited(path, value))).toContain(problem);
  });

  test('is refused whichever field is changed, and never trips the game', async () => {
    for (const path of pathsIn(JSON.parse(text))) {
      for (const value of [undefined, -7, 0.5, 'x', true, [{}], { x: null }]) {
        const problem = await problemWith(edited(path, value));
        expect(problem, `${path} = ${JSON.stringify(value)}`).toMatch(/^(?!.*the game failed)./);
      }
    }
  });

  test('that is no longer JSON says so', async () => {
    expect(await problemWith(text.replace(',', ',,'))).toContain('its JSON is broken');
  });
});

test('a replay from other rules still gives its seed and its record', async () => {
  expect(await verifyOn({ ...drifter, rulesVersion: 2 }, packed)).toMatchObject({
    ok: false,
    problem: expect.stringContaining('under version 1 of the rules, and this Fivefold has version 2'),
    replay: { seed: 'river', rooms: [{ depth: 1 }, { depth: 2 }] },
  });
});

test('a game that cannot even start on a replay gives a verdict, not a crash', async () => {
  const start = () => {
    throw new RangeError('no river');
  };
  expect(await verifyOn({ ...drifter, start }, packed)).toMatchObject({
    problem: 'the game failed on it (no river)',
  });
});

test.each([
  ['nothing', '', 'it is empty'],
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47), 'it is not a Fivefold file'],
  ["another program's JSON", '{ "version": 1, "data": {} }', 'it is not a Fivefold file'],
  ["another program's gzip", gzipSync('hello'), 'it is not a Fivefold file'],
  ['our own records', writeFile(recordsFormat, NO_RECORDS), 'it is a Fivefold list of records, not a'],
])('a file of %s is named as foreign', async (_, file, problem) => {
  expect(await problemWith(file)).toContain(problem);
});

const GZIP_HEADER_WITH_NAME = Uint8Array.of(0x1f, 0x8b, 8, 0b1000, 0, 0, 0, 0, 0, 3);

test.each([
  ['size', () => new Uint8Array(16_000_001), 'it is larger than 16 MB'],
  ['unpacked size', () => gzipSync(new Uint8Array(40_000_000)), 'it unpacks to more than 32 MB'],
  [
    'header',
    () => Buffer.concat([GZIP_HEADER_WITH_NAME, Buffer.alloc(15_000_000, 'a')]),
    'cut short or damaged',
  ],
  ['nesting', () => `{"data":${'['.repeat(100_000)}`, 'it is nested more than 32 levels deep'],
  ['count of values', () => `{"data":[${'0,'.repeat(3_000_000)}0]}`, 'it has more than 6000000 JSON tokens'],
  ['count of lists', () => `{"data":[${'[],'.repeat(1_000_000)}0]}`, 'more than 1000000 lists and objects'],
  ['count of fields', () => `{${'"a":0,'.repeat(1_000_000)}"a":0}`, 'more than 1000000 fields'],
  [
    'count of names',
    () => JSON.stringify({ ...Array(60_001).fill(0) }),
    'more than 60000 different names of fields',
  ],
  ['count of mistakes', () => edited('data.rooms', Array(900_000).fill({})), 'not valid at rooms[0].tick'],
  [
    'length of run',
    () => edited('data.tape.inputs.0.0', 1_000_000_000),
    'it claims more than 1296000 inputs',
  ],
])('a file with an outlandish %s is refused', async (_, makeFile, problem) => {
  expect(await problemWith(makeFile())).toContain(problem);
});
