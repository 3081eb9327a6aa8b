import { expect, test } from 'vitest';
import { HEROES } from '../../../engine/arena/events.ts';
import * as limits from '../../../engine/arena/limits.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { openStream } from '../../../engine/core/random.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { MAX_SHOTS } from '../../spelltanks/rules/public.ts';
import { autoplay } from '../bots/autoplay.ts';
import { content } from '../testing/outing.ts';
import { randomFight } from '../testing/random-builds.ts';
import { fold } from './game.ts';

const BUILDS = sampleOrFull(30, 2000);

function capsBrokenIn({ shots, zones, strikes, bodies }): string[] {
  const ours = (things) => things.filter(({ origin }) => origin.team === HEROES).length;
  const caps = {
    shots: ours(shots) <= MAX_SHOTS,
    zones: ours(zones) <= limits.MAX_ZONES_OF_A_TEAM,
    strikes: ours(strikes) <= limits.MAX_STRIKES_OF_A_TEAM,
    statuses: bodies.every(({ statuses }) => statuses.length <= limits.MAX_STATUSES_OF_A_BODY),
    places: [...bodies, ...shots].every(({ x, y }) => Number.isFinite(x + y)),
  };
  return Object.keys(caps).filter((name) => !caps[name]);
}

test(`${BUILDS} random builds from every game fight for 10 s with no NaN, within the caps, and can be saved`, () => {
  let fought = 0;
  for (let number = 0; number < BUILDS; number++) {
    const outing = randomFight(number);
    const { state, arena } = outing;
    const bot = autoplay.createBot('novice', content, openStream(`${number}`, 'bot'));
    const broken = new Set();
    while (arena.tick < arena.calmUntil + ticksIn(10) && !state.offer && !state.outcome) {
      outing.send(bot.decide(state));
      for (const cap of capsBrokenIn(arena)) broken.add(cap);
    }
    expect([...broken], `build ${number}`).toEqual([]);
    // A NaN or an infinity anywhere would be null in JSON, and be refused.
    const restored = fold.restore(content, JSON.parse(JSON.stringify(fold.save(state))));
    expect(fold.project(restored), `build ${number}`).toEqual(fold.project(state));
    fought += Number(outing.seen('hurt').some(({ by }) => by === HEROES));
  }
  expect(fought).toBeGreaterThan(BUILDS * 0.9);
}, 1_800_000);
