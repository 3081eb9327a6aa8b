import { expect, test } from 'vitest';
import { content, contentWith } from '../testing/board.ts';
import { passiveText } from './words.ts';

test.each([
  ['vampire-fang', 'Heal 3 for each kill.'],
  ['heart-container', '+15 maximum health, and heals as much.'],
])('three copies of %s read as "%s"', (name, text) => {
  expect(passiveText(content.passives.get(`crawler:${name}`), 3)).toBe(text);
});

test('a passive that is no plain bonus is worded by the effect language', () => {
  const modifiers = [{ stat: 'maxHealth', increase: 10 }];
  const rules = [{ on: 'kill', percent: 25, actions: [{ do: 'heal', amount: 2 }] }];
  const { passives } = contentWith({
    passives: [{ id: 'pack:charm', name: 'Charm', sprite: 'dodge', price: 0, modifiers, rules }],
  });
  expect(passiveText(passives.get('pack:charm'), 2)).toBe(
    '+10% maximum health. On a kill: 25% chance to restore 2 health. Each copy counts.',
  );
});
