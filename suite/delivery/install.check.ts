// Installs the checkout as a user would, in folders of its own, and uses the command that results.

import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/shell.js';
import { GAME_IDS } from '../../src/cli/games.ts';
import { scratchFolder, writeFiles } from '../../src/engine/testing/scratch.ts';

const depot = mkdtempSync(join(tmpdir(), 'fivefold-delivery-'));
const repository = join(depot, 'repository');

/** What `npm run` adds would lend this checkout's tools to the copy. */
const env = {
  ...process.env,
  NODE_ENV: undefined,
  npm_config_local_prefix: undefined,
  PATH: process.env.PATH?.replace(/[^:;]*node_modules[^:;]*[:;]/g, ''),
};

function shell(cwd: string, command: string): string {
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** With whatever is not yet committed, and with nothing installed or built. */
function commitCopyOfCheckout(): void {
  const files = shell(ROOT, 'git ls-files -z --cached --others --exclude-standard').split('\0');
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  const author = '-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false';
  shell(repository, `git init -q && git add -A && git ${author} commit -q -m Copy`);
}

beforeAll(commitCopyOfCheckout);
afterAll(() => rmSync(depot, { recursive: true }));

const SOURCES = {
  'a tarball'() {
    const [{ filename }] = JSON.parse(shell(repository, 'npm pack --json --pack-destination ..'));
    return join(depot, filename);
  },
  'a git URL': () => `git+${pathToFileURL(repository)}`,
};

/** Each installs into a folder, and gives the folders of the command and of the packages. */
const PLACES = {
  'a project'(folder: string, source: string) {
    writeFiles(folder, { 'package.json': '{ "private": true }' });
    shell(folder, `npm install --no-audit --no-fund "${source}"`);
    return { bin: join(folder, 'node_modules/.bin'), packages: join(folder, 'node_modules') };
  },
  'a global prefix'(folder: string, source: string) {
    const options = `--global --prefix "${folder}"`;
    shell(folder, `npm install ${options} --install-links --no-audit --no-fund "${source}"`);
    return { bin: join(folder, 'bin'), packages: shell(folder, `npm root ${options}`).trim() };
  },
};

async function serve(command: string): Promise<string> {
  const server = spawn(command, ['serve', '--no-open', '--port', '0'], { cwd: scratchFolder(), env });
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    server.kill();
    await exited;
  });
  for await (const announcement of createInterface(server.stdout)) return announcement.split(' ').at(-1);
  throw new Error('the server ended without giving an address');
}

describe.each(Object.keys(SOURCES))('from %s', (source) => {
  describe.each(Object.keys(PLACES))('into %s', (place) => {
    let command: string;
    let packages: string;

    beforeAll(() => {
      const folder = join(depot, `${source} in ${place}`);
      mkdirSync(folder);
      const installed = PLACES[place](folder, SOURCES[source]());
      command = join(installed.bin, 'fivefold');
      packages = installed.packages;
    });

    test('it brings no other package', () => {
      expect(readdirSync(packages).filter((name) => !name.startsWith('.'))).toEqual(['fivefold']);
      expect(readdirSync(join(packages, 'fivefold'))).not.toContain('node_modules');
    });

    test('it serves the page, and every script and picture of the games', async () => {
      const address = await serve(command);
      const page = await (await fetch(address)).text();
      const [, entry] = /<script[^>]* src="\.\/assets\/([^"]+)"/.exec(page) ?? [];
      const assets = readdirSync(join(packages, 'fivefold/dist/site/assets'));
      expect(assets).toContain(entry);
      for (const asset of assets) {
        expect((await fetch(`${address}assets/${asset}`, { method: 'HEAD' })).status, asset).toBe(200);
      }
    });

    test.each(GAME_IDS)('it simulates %s on two threads, with a report and replays that verify', (game) => {
      const folder = scratchFolder();
      const fivefold = (words: string) => JSON.parse(shell(folder, `"${command}" ${words} --json`));
      const { results } = fivefold(
        `simulate ${game} --bot random --runs 2 --jobs 2 --report report.html --record runs`,
      );
      expect(results.map(({ seed }) => seed)).toEqual(['fivefold', 'fivefold-2']);
      expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('<svg');
      const [verdict] = fivefold(`verify runs/${readdirSync(join(folder, 'runs'))[0]}`);
      expect(results.map(({ hash }) => hash)).toContain(verdict.hash);
    });
  });
});
