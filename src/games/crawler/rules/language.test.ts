import { expect, test } from 'vitest';
import { scene } from '../../../engine/arena/testing/scene.ts';
import { board, content, contentWith, copies, sword } from '../testing/board.ts';
import { expectRate, seeds } from '../testing/chance.ts';
import { statOf } from './hero.ts';

const charm = (traits) =>
  contentWith({ passives: [{ id: 'crawler:charm', name: 'Charm', sprite: 'dodge', price: 0, ...traits }] });
const onKill = (more) => ({ rules: [{ on: 'kill', actions: [{ do: 'heal', amount: 2 }], ...more }] });

test('Vampire Fang heals for a kill in an arena too', () => {
  const staged = scene({ gear: { fang: { rules: content.passives.get('crawler:vampire-fang').rules } } });
  staged.hero.health = 50;
  expect(staged.do({ do: 'damage', amount: 1000 }).hero.health).toBe(51);
});

test.each([
  [[{ add: 5 }, { increase: 11 }], Math.round((20 + 10) * 1.22)],
  [[{ multiply: 0 }], 1],
  [[{ multiply: 10_000 }], 9999],
])('two copies of %j make a whole maximum health of %i', (changes, maxHealth) => {
  const modded = charm({ modifiers: changes.map((change) => ({ stat: 'maxHealth', ...change })) });
  const { hero } = board('@', { content: modded, passives: copies(2, 'charm') });
  expect(statOf(modded, hero, 'maxHealth')).toBe(maxHealth);
});

test('a rule may have a chance', () => {
  const staging = { content: charm(onKill({ percent: 30 })), passives: ['charm'], health: 10 };
  const healed = seeds(500).map(
    (seed) => board('@ 1', { ...staging, seed, bag: [sword(1)] }).move('right').hero.health === 12,
  );
  expectRate(healed, 30);
});

test.each([
  {},
  onKill({ cooldown: 1 }),
  onKill({ nth: 2 }),
  onKill({ pickOne: true }),
  onKill({ on: 'hit' }),
])('a passive cannot be %j', (traits) => expect(() => charm(traits)).toThrow());
