// A game's style sheets stay on the page after it is left, so a name that two games use gets both their rules.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const PLAIN_RULE = /^(\.[\w-]+|@keyframes [\w-]+)(?= \{|,)/gm;

test('no class or animation is defined by two games, or by a game and the shared parts', () => {
  const ownersByName = new Map<string, Set<string>>();
  for (const path of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
    const [folder, game] = path.split(/[/\\]/);
    if (!path.endsWith('.css') || folder === 'cli') continue;
    for (const [name] of readFileSync(`src/${path}`, 'utf8').matchAll(PLAIN_RULE))
      ownersByName.set(name, (ownersByName.get(name) ?? new Set()).add(folder === 'games' ? game : 'shared'));
  }
  expect(ownersByName.get('.dialog-footer')).toEqual(new Set(['shared']));
  expect([...ownersByName].filter(([, owners]) => owners.size > 1)).toEqual([]);
});
