// Packs and maps.

import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { describe, test } from 'vitest';
import { glanceAt } from '../../src/app/packs/glance.ts';
import { readPicture } from '../../src/engine/content/svg.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { sampleOrFull } from '../../src/engine/testing/counts.ts';
import { readMap } from '../../src/games/getwithit/rules/maps/read-map.ts';
import { RELEASED_GAMES, type TestedGame } from '../games.ts';
import { exampleFor } from '../packs/examples.ts';
import { withPack } from '../packs/ordeal.ts';
import { reloaded, start, step } from '../playing.ts';
import { damaged, woundsOf } from './damage.ts';
import { fuzz, unlessRefused } from './fuzz.ts';
import { edited, editsOf } from './json-edits.ts';

const INPUTS_PLAYED = sampleOrFull(20, 200);

function fuzzText(text: string, numRuns: number, read: (text: string) => void): void {
  const data = parse(text);
  const bytes = Buffer.from(text);
  fuzz(editsOf(data), numRuns, (edits) => read(JSON.stringify(edited(data, edits))));
  fuzz(woundsOf(bytes), numRuns, (wounds) => read(damaged(bytes, wounds).toString()));
}

function playAndSave(tested: TestedGame, setup = tested.autoplay.setup): void {
  const { game, autoplay, loaded } = tested;
  const state = start(tested, 'fuzz', game.setupSchema.parse(setup));
  const bot = autoplay.createBot('random', loaded.content, openStream('fuzz', 'bot'));
  for (let input = 0; input < INPUTS_PLAYED && game.status(loaded.content, state).kind !== 'ended'; input++) {
    step(tested, state, bot.decide(state));
  }
  for (const each of [reloaded(tested, state), state]) game.dispose?.(each);
}

describe.each(RELEASED_GAMES)('$id', (tested) => {
  const { name, text: example } = exampleFor(tested.id);

  test('an edited or damaged pack is refused, or plays', () => {
    fuzzText(example, sampleOrFull(2, 1000), (text) => {
      glanceAt({ name, text });
      const modded = withPack(tested, text);
      if (modded) playAndSave(modded);
    });
  });

  test("a pack's damaged picture is refused, or gives one that is accepted in its turn", () => {
    for (const svg of Object.values(parse(example).art)) {
      const bytes = Buffer.from(svg);
      fuzz(woundsOf(bytes), sampleOrFull(20, 3000), (wounds) => {
        const picture = unlessRefused(() => readPicture(damaged(bytes, wounds).toString()));
        if (picture) readPicture(picture.svg);
      });
    }
  });
});

const MAPS = [
  'examples/maps/first-steps.tmj',
  ...['everything', 'nested', 'tiles', 'turned'].map(
    (name) => `src/games/getwithit/testing/maps/${name}.tmj`,
  ),
];

describe.each(RELEASED_GAMES.filter(({ id }) => id === 'getwithit'))('$id', (tested) => {
  test.each(MAPS)('%s, edited or damaged, is refused or plays', (name) => {
    fuzzText(readFileSync(name, 'utf8'), sampleOrFull(5, 1500), (text) => {
      const map = unlessRefused(() => readMap({ name, text }))?.level;
      if (map) playAndSave(tested, { ...tested.autoplay.setup, map });
    });
  });
});
