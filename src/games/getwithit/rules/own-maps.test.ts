import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openStream } from '../../../engine/core/random.ts';
import { ignoreEvent } from '../../../engine/runs/run.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { autoplay } from '../bots/autoplay.ts';
import { fixture } from '../testing/maps/fixtures.ts';
import { content } from '../testing/yard.ts';
import { getwithit } from './game.ts';
import { levelSchema } from './level-schema.ts';
import { checkLevel, readMap } from './maps/read-map.ts';

/** A bot plays it, and it must then come back from a save as it was. */
function expectToPlay(map, bot) {
  const state = getwithit.start(content, { seed: 'own', setup: { oneLife: false, map } });
  const player = autoplay.createBot(bot, content, openStream('own', 'bot'));
  for (let count = 0; count < 240 && !state.outcome; count++) {
    getwithit.step(content, state, player.decide(state), ignoreEvent);
  }
  const twin = getwithit.restore(content, getwithit.save(state));
  expect(state.tick).toBeGreaterThan(0);
  expect(getwithit.project(twin)).toEqual(getwithit.project(state));
  for (const one of [state, twin]) getwithit.dispose(one);
}

test.each(['everything', 'nested', 'tiles', 'turned'])(
  '%s.tmj, as Tiled exported it, can be played',
  (name) => {
    expectToPlay(readMap(fixture(`${name}.tmj`)).level, 'expert');
  },
);

test('so can any jumble that passes the checks', () => {
  const metres = (least: number, most: number) =>
    fc.integer({ min: least * 32, max: most * 32 }).map((px) => px / 32);
  const place = { x: metres(-6, 6), y: metres(-6, 6) };
  const slab = { ...place, width: metres(0, 6), height: metres(0, 3), angle: metres(-3, 3) };
  const some = (fields) => fc.array(fc.record(fields), { maxLength: 3 });
  const jumble = fc.record({
    rocks: fc.array(fc.array(fc.record(place), { minLength: 3, maxLength: 4 }), {
      minLength: 1,
      maxLength: 3,
    }),
    start: fc.record(place),
    goal: fc.record(slab),
    traps: some({ ...slab, trap: fc.constantFrom('getwithit:spikes', 'getwithit:rusted-spikes') }),
    enemies: some({ ...slab, enemy: fc.constantFrom('getwithit:goblin', 'getwithit:demon') }),
    movers: some({ ...slab, travel: fc.record(place), seconds: metres(2, 6) }),
    crumbling: some(slab),
    checkpoints: some(place),
  });
  const levels = jumble
    .map((parts) => levelSchema.parse({ id: 'map:own', name: 'Jumble', ...parts }))
    .filter((level) => checkLevel(level) === undefined);
  const plays = fc.property(levels, fc.constantFrom('random', 'expert'), expectToPlay);
  fc.assert(plays, { seed: 6, numRuns: sampleOrFull(30, 1500) });
});
