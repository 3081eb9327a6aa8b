import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { version } from '../../package.json' with { type: 'json' };
import { BUILT_CLI, fivefold, STACK_TRACE } from './testing/fivefold.ts';

test('help and the version are results, not errors', () => {
  expect(fivefold('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(fivefold('--help')).toEqual({
    status: 0,
    stdout: expect.stringMatching(/serve.*simulate.*verify.*content.*rooms/s),
    stderr: '',
  });
});

test.each([
  ['simulat', 'Did you mean simulate?'],
  ['--prot 80', "unknown option '--prot'"],
  ['--port 65536', 'Expected a whole number from 0 to 65535'],
  ['serve --host=', 'Expected a name or an address'],
  ['simulate', "missing required argument 'game'"],
  ['simulate chess', 'Allowed choices are crawler'],
  ['simulate crawler --bot genius', 'Allowed choices are random, novice, expert'],
  ['simulate crawler --runs 0', 'Expected a whole number from 1'],
  ['simulate crawler --runs 1.5', 'Expected a whole number from 1'],
  ['simulate crawler --jobs many', 'Expected a whole number from 1'],
  ['verify', "missing required argument 'replay'"],
  ['content constructor', 'Allowed choices are crawler'],
  ['rooms crawler --count -1', 'Expected a whole number from 1'],
  ['rooms crawler --seed blue moon', 'too many arguments'],
])('"fivefold %s" is wrong usage', (line, cause) => {
  const { status, stdout, stderr } = fivefold(...line.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(STACK_TRACE);
});

test('a reader that stops early, as `head` does, ends the command quietly', async () => {
  const child = spawn(process.execPath, [BUILT_CLI, 'rooms', 'crawler', '--runs', '1000000']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
