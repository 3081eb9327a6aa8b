import { describe, expect, test } from 'vitest';
import { openStream, pickOne } from '../../../engine/core/random.ts';
import { FULL_RUN, sampleOrFull } from '../../../engine/testing/counts.ts';
import { type Build, withCard } from '../rules/build.ts';
import type { Upgrade } from '../rules/content-types.ts';
import { partWays } from '../testing/bouts.ts';
import {
  hollowed,
  lackingOnePart,
  leastBuildFor,
  leastBuildsFor,
  randomBuild,
  randomCardFor,
} from '../testing/builds.ts';
import { cardOf, content, upgrade } from '../testing/content.ts';

const UPGRADES = content.upgrades.all;
/** Some cards wait on one chance after another: Supernova on a wish that falls inside a ring, say. */
const FIGHTS_FOR_A_LONG_SHOT = 120;

function holding(build: Build, type: Upgrade) {
  return { build: withCard(build, cardOf(type)) };
}

/** What a spell costs is no effect of it. */
function changesAFight(build: Build, type: Upgrade, limit = {}): boolean {
  return partWays(holding(build, type), { build }, { ...limit, countsEnergy: type.slot !== 'spell' });
}

/** Beside its hollow twin, so that neither its cost nor the loss of what it replaces counts for it. */
function doesSomething(build: Build, type: Upgrade): boolean {
  return partWays(holding(build, type), holding(build, hollowed(type)), { fights: FIGHTS_FOR_A_LONG_SHOT });
}

function named(build: Build, type: Upgrade): string {
  return `${type.name} after ${build.map((card) => card.type.name).join(', ') || 'nothing'}`;
}

describe('on top of the least build that is offered it', () => {
  test.each(UPGRADES.map((type) => [type.name, type] as const))(
    '%s changes a fight, and so does each part of it',
    (_, type) => {
      const build = leastBuildFor(type);
      expect(changesAFight(build, type)).toBe(true);
      const idleParts = Object.entries(lackingOnePart(type)).filter(
        ([, lacking]) => !partWays(holding(build, type), holding(build, lacking)),
      );
      expect(idleParts.map(([part]) => part)).toEqual([]);
    },
  );

  test('an upgrade with its actions emptied changes nothing, though it still rolls dice or costs energy', () => {
    for (const type of FULL_RUN ? UPGRADES : ['jackpot', 'plague'].map(upgrade)) {
      expect(
        changesAFight(leastBuildFor(type), hollowed(type), { fights: sampleOrFull(1, 4) }),
        type.name,
      ).toBe(false);
    }
  });
});

describe('a card that would be offered does something', () => {
  test('in builds taken at random', () => {
    const idle: string[] = [];
    for (let sample = 0; sample < sampleOrFull(10, 1500); sample++) {
      const stream = openStream('offered', 'build', sample);
      const build = randomBuild(stream, 1 + (sample % 10));
      const type = randomCardFor(stream, build);
      if (!doesSomething(build, type)) idle.push(named(build, type));
    }
    expect(idle).toEqual([]);
  });

  test('in the least builds that are offered it', () => {
    const stream = openStream('offered', 'least');
    const types = FULL_RUN ? UPGRADES : Array.from({ length: 3 }, () => pickOne(stream, UPGRADES));
    const cases = types.flatMap((type) => [...leastBuildsFor(type)].map((build) => ({ build, type })));
    const idle = cases.filter(({ build, type }) => !doesSomething(build, type));
    expect(idle.map(({ build, type }) => named(build, type))).toEqual([]);
  });
});
