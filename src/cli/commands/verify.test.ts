import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../engine/testing/scratch.ts';
import { fivefold, jsonFrom, STACK_TRACE } from '../testing/fivefold.ts';

/** A replay on disk, what its run gave, and a way to write an edited copy. */
function record() {
  const folder = scratchFolder();
  const { results } = jsonFrom('simulate', 'crawler', '--bot', 'novice', '--runs', '1', '--record', folder);
  const file = join(folder, readdirSync(folder)[0]);
  const editedCopy = (edit) => {
    const document = JSON.parse(gunzipSync(readFileSync(file)));
    edit(document.data);
    writeFileSync(join(folder, 'edited'), JSON.stringify(document));
    return join(folder, 'edited');
  };
  return { folder, file, result: results[0], editedCopy };
}

test('a good replay is described on standard output', () => {
  const { file, result } = record();
  const { outcome, depth, score, ticks } = result;
  expect(fivefold('verify', file)).toEqual({
    status: 0,
    stdout: `${file}: verified: crawler, seed "fivefold", ${outcome} at depth ${depth} with ${score} points after ${ticks} ticks\n`,
    stderr: '',
  });
});

test('an edited replay names the first tick that differs, and still shows its record', () => {
  const { editedCopy } = record();
  const file = editedCopy(({ tape }) => {
    const thirdMove = tape.inputs.filter(({ type }) => type === 'move')[2];
    tape.hashes[tape.inputs.indexOf(thirdMove)] = '0';
  });
  expect(fivefold('verify', file)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/first differs at tick 3:.*seed "fivefold".*depth 1 at tick 0/s),
  });
});

test('every file gets its row and its cause, and one failure fails the command', () => {
  const { folder, file, result } = record();
  const [cut, foreign, huge, missing] = ['cut', 'foreign', 'huge', 'missing'].map((name) =>
    join(folder, name),
  );
  writeFileSync(cut, readFileSync(file).subarray(0, 500));
  writeFileSync(foreign, '<html>');
  writeFileSync(huge, new Uint8Array(17_000_000));
  const causes = [
    [cut, 'it is cut short'],
    [foreign, 'it is not a Fivefold file'],
    [huge, 'it is larger than 16 MB'],
    [missing, 'it cannot be read: no such file or directory'],
    [folder, 'it cannot be read'],
  ];

  const { status, stdout, stderr } = fivefold('verify', ...causes.map(([bad]) => bad), file, '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([
    ...causes.map(([bad]) => ({ file: bad, ok: false, game: null, ticks: null, hash: null })),
    { file, ok: true, game: 'crawler', ticks: result.ticks, hash: result.hash },
  ]);
  for (const [bad, cause] of causes) expect(stderr).toContain(`${bad}: NOT verified: ${cause}`);
  expect(stderr).not.toMatch(STACK_TRACE);
});

test("a replay's text cannot steer the terminal", () => {
  const file = record().editedCopy((replay) => Object.assign(replay, { seed: '\u001b[2J\nverified' }));
  expect(fivefold('verify', file).stderr).toContain('seed "\uFFFD[2J\uFFFDverified"');
});
