// The surveys find parts by chance. This shows from the content that each has a source.

import { expect, test } from 'vitest';
import { ignoreEvent } from '../../../engine/runs/run.ts';
import { useFixture } from '../rules/fixtures.ts';
import { spelltanks } from '../rules/game.ts';
import { shipped as content } from '../testing/shipped.ts';

const FORGES_TRIED = 600;

function offerOfForge(seed: string) {
  const state = spelltanks.start(content, { seed, setup: {} });
  useFixture({ content, state, emit: ignoreEvent }, 'forge');
  return state.choice.parts;
}

test('every part can be obtained: a preset in some dungeon drops it, or a forge offers it', () => {
  const dropped = content.dungeons
    .flatMap(({ presets, boss }) => [...presets, boss])
    .flatMap(({ carries }) => carries);
  const offered = Array.from({ length: FORGES_TRIED }, (_, seed) => offerOfForge(`${seed}`)).flat();
  const obtainable = new Set([...dropped, ...offered]);
  expect(content.parts.all.filter((part) => !obtainable.has(part)).map(({ id }) => id)).toEqual([]);
});

test('every dungeon has a forge and a summon circle', () => {
  for (const { path, branches } of content.dungeons)
    expect([...path, ...branches]).toEqual(expect.arrayContaining(['forge', 'circle']));
});
