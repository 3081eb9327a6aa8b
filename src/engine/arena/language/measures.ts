import { Amounts, type Measure } from '../../effects/amounts.ts';
import { gives, say } from '../../effects/words.ts';
import { foesOf, isAlly, isFoundUnder } from '../bodies.ts';
import { distance, isWithin } from '../geometry.ts';
import type { Cue } from '../state.ts';
import { TILE } from '../terrain.ts';
import { anyTagged, lastingTagged, metres } from '../wording.ts';

const NEAR = 3 * TILE;

function share(phrase: string, read: Measure<Cue>['read']): Measure<Cue> {
  return { share: true, read, describe: () => [phrase] };
}

/** A tick that is past its strain counts nothing. */
function counting(count: Measure<Cue>['read']): Measure<Cue>['read'] {
  return (cue, tag) => {
    const { queue, arena } = cue.world;
    return queue.strain.bears(arena.bodies.length + arena.zones.length) ? count(cue, tag) : 0;
  };
}

export const amounts = new Amounts<Cue>({
  damage: share('the hit', ({ event }) => event.amount),
  stored: share('what it has stored', ({ holder }) => holder?.stored ?? 0),
  maxHealth: share('maximum health', ({ self }) => self?.maxHealth ?? 0),
  otherHealth: share("the enemy's health", ({ event }) => event.other?.health ?? 0),
  stacks: { read: ({ holder }) => holder?.stacks ?? 0, describe: () => ['each stack'] },
  energy: {
    read: ({ self }) => self?.energy ?? 0,
    describe: () => say`each point of ${gives('energy', 'energy')} held`,
  },
  coins: { read: ({ world }) => world.arena.coins, describe: () => say`each ${'coin'} held` },
  missingHealth: {
    read: ({ self }) => (self ? 100 - (100 * self.health) / self.maxHealth : 0),
    describe: () => ['each percent of health missing'],
  },
  distance: {
    read: ({ self, event }) => (self ? distance(self, event) / TILE : 0),
    describe: () => ['each metre away'],
  },
  foesNear: {
    read: counting(
      ({ world, origin, event }) =>
        foesOf(world.arena, origin.team).filter((foe) => foe !== event.other && isWithin(event, foe, NEAR))
          .length,
    ),
    describe: () => say`each other enemy within ${metres(NEAR)}`,
  },
  foesUnder: {
    read: counting(
      ({ world, origin }, tag) =>
        foesOf(world.arena, origin.team).filter((foe) => isFoundUnder(world, foe, tag)).length,
    ),
    describe: (tag) => say`each enemy under ${lastingTagged(tag)}`,
  },
  zones: {
    read: counting(
      ({ world }, tag) => world.arena.zones.filter(({ type }) => type.tags.includes(tag)).length,
    ),
    describe: (tag) => say`each ${lastingTagged(tag)} zone`,
  },
  allies: {
    read: counting(
      ({ world }, tag) =>
        world.arena.bodies.filter((body) => isAlly(body) && body.type.tags.includes(tag)).length,
    ),
    describe: (tag) => say`each ${anyTagged(tag)} at your side`,
  },
});
