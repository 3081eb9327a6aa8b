// Each rule is broken once, in a scratch project with this one's configuration.

import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder } from '../src/engine/testing/scratch.ts';

const CONFIGURATION = [
  '.dependency-cruiser.js',
  '.gitignore',
  'biome.json',
  'package.json',
  'scripts/lint',
  'tsconfig.json',
  'tsconfig.rules.json',
];

/** What a tool prints about a project with these files, which it must reject. */
function complaints(command, files) {
  const cwd = scratchFolder(files);
  for (const name of CONFIGURATION) cpSync(name, join(cwd, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  const { status, stdout, stderr } = spawnSync(`npx ${command}`, { cwd, shell: true, encoding: 'utf8' });
  expect(status, stdout + stderr).toBeGreaterThan(0);
  return stripVTControlCharacters(stdout).replaceAll('\\', '/').split('\n');
}

/** A case is a path, whose "#" becomes a name of its own, some code, and the complaint that it must draw. */
function judge(command, cases, otherFiles = {}) {
  const numbered = cases.map(([path, code, complaint], index) => {
    return { file: `src/${path.replace('#', `case${index}`)}`, code, complaint };
  });
  const lines = complaints(command, {
    ...otherFiles,
    ...Object.fromEntries(numbered.map(({ file, code }) => [file, code])),
  });
  for (const { file, code, complaint } of numbered) {
    const said = lines.filter((line) => line.includes(file));
    if (complaint) expect.soft(said.join('\n'), `${file}: ${code}`).toContain(complaint);
    else expect.soft(said, `${file}: ${code}`).toEqual([]);
  }
}

const ALLOWED = null;

test('imports keep to the layers', () => {
  const folders = ['app', 'cli', 'platform', 'stage', 'ui', 'ui/testing', 'games/b/rules'].concat(
    ['content', 'effects', 'arena', 'bots', 'runs', 'balance'].map((layer) => `engine/${layer}`),
    ['rules', 'bots', 'view'].map((part) => `games/a/${part}`),
  );
  const targets = Object.fromEntries(folders.map((folder) => [`src/${folder}/it.ts`, 'export type It = 1;']));
  const importing = (from, to, complaint) => {
    const up = '../'.repeat(from.split('/').length);
    return [`${from}/#.ts`, `import type { It } from '${up}${to}/it.ts';`, complaint];
  };

  judge(
    'depcruise src',
    [
      importing('engine/runs', 'platform', ' layers'),
      importing('platform', 'stage', ' layers'),
      importing('stage', 'ui', ' layers'),
      importing('ui', 'games/a/view', ' layers'),
      importing('engine/core', 'engine/content', 'engine-layers'),
      importing('engine/content', 'engine/effects', 'engine-layers'),
      importing('engine/effects', 'engine/arena', 'engine-layers'),
      importing('engine/arena', 'engine/bots', 'engine-layers'),
      importing('engine/bots', 'engine/runs', 'engine-layers'),
      importing('engine/runs', 'engine/balance', 'engine-layers'),
      importing('games/a/view', 'app', 'nothing-imports-an-entry-point'),
      importing('app', 'cli', 'nothing-imports-an-entry-point'),
      importing('games/a/rules', 'games/a/bots', 'rules-come-first'),
      importing('games/a/rules', 'games/a/view', 'deterministic-imports-only'),
      importing('games/a/bots', 'games/a/view', 'deterministic-imports-only'),
      importing('games/a/rules', 'platform', 'deterministic-imports-only'),
      importing('games/a/rules', 'games/b/rules', 'games-stand-alone'),
      importing('ui', 'ui/testing', 'no-test-code-in-the-product'),
      importing('ui', 'nowhere', 'no-unresolved-imports'),
      ['engine/core/#.ts', "import 'pixi.js';", 'deterministic-imports-only'],
      ['games/a/rules/#.ts', "import 'preact';", 'deterministic-imports-only'],
      ['games/a/bots/#.ts', "import 'node:fs';", 'deterministic-imports-only'],
      ['platform/#.ts', "import 'node:fs';", 'node-only-in-the-cli'],
      ['ui/egg.ts', "import './hen.ts';", 'no-cycles'],
      importing('games/fold/rules', 'games/a/rules', 'fold-uses-public-entries'),
      ['games/a/rules/public.ts', 'export type It = 1;', ALLOWED],
      ['games/fold/rules/#.ts', "import '../../a/rules/public.ts';", ALLOWED],
      importing('games/a/bots', 'games/a/rules', ALLOWED),
      importing('games/a/view', 'ui', ALLOWED),
      ['engine/core/#.ts', "import 'zod';", ALLOWED],
    ],
    { ...targets, 'src/ui/hen.ts': "import './egg.ts';" },
  );
});

test('rules and bots use nothing that differs between machines, and no test is left out', () => {
  const unrepeatable = [
    ['Math.random();', 'noJsRestrictedProperties'],
    ['Math.sin(1);', 'noJsRestrictedProperties'],
    ['export const { pow } = Math;', 'noJsRestrictedProperties'],
    ["'a'.localeCompare('b');", 'noJsRestrictedProperties'],
    ['(1).toLocaleString();', 'noJsRestrictedProperties'],
    ['export const cube = 2 ** 3;', 'Powers differ'],
    ['export const cube = (box) => { box.side **= 3; };', 'Powers differ'],
    ['new Date();', 'noRestrictedGlobals'],
    ['performance.now();', 'noRestrictedGlobals'],
    ['setTimeout(() => {});', 'noRestrictedGlobals'],
    ['new Intl.Collator();', 'noRestrictedGlobals'],
    ['globalThis.Math.random();', 'noRestrictedGlobals'],
  ];
  judge('biome lint --reporter=github --max-diagnostics=none src', [
    ...['engine/core', 'games/a/rules', 'games/a/bots'].flatMap((folder) => [
      ...unrepeatable.map(([code, complaint]) => [`${folder}/#.ts`, code, complaint]),
      [`${folder}/#.ts`, 'Math.floor(Math.sqrt(2 * 3));', ALLOWED],
    ]),
    ...unrepeatable.map(([code]) => ['games/a/view/#.ts', code, ALLOWED]),
    ['ui/#.ts', 'export const it: any = 1;', 'noExplicitAny'],
    ['ui/#.test.ts', "test.skip('it', () => {});", 'noSkippedTests'],
    ['ui/#.test.ts', "test.only('it', () => {});", 'noFocusedTests'],
  ]);
});

test("rules and bots have neither the browser's globals nor Node's", () => {
  judge('tsc --project tsconfig.rules.json --pretty false', [
    ['engine/core/#.ts', 'export const it = document;', "Cannot find name 'document'"],
    ['games/a/rules/#.ts', 'export const it = Buffer;', "Cannot find name 'Buffer'"],
    ['games/a/bots/#.ts', 'export const it = fetch;', "Cannot find name 'fetch'"],
    ['games/a/view/#.ts', 'export const it = document;', ALLOWED],
  ]);
});
