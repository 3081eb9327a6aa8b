import { describe, expect, test } from 'vitest';
import { TILE } from './terrain.ts';
import { contentOf, type Data } from './testing/content.ts';
import { checkWinnable } from './winnable.ts';

function checking(hero: Data, foe: Data = {}) {
  const { bodies } = contentOf({ allies: { hero: { speed: 240, ...hero } }, enemies: { foe } });
  return () => checkWinnable([bodies.get('test:hero')], [bodies.get('test:foe')]);
}

const blaming = (id: string, field: string) => expect.objectContaining({ id, path: [field] });
const modified = (modifier: Data) => ({ modifiers: [modifier] });

describe('a hero', () => {
  test('may be a tile wide, and walk a tile a second', () => {
    expect(checking({ radius: TILE / 2, speed: TILE })).not.toThrow();
  });

  test.each([
    ['is wider than a tile', { radius: TILE / 2 + 1 }, 'radius'],
    ['is slower than a tile a second', { speed: TILE - 1 }, 'speed'],
    ['is slowed as much by a modifier', modified({ stat: 'speed', multiply: 0.1 }), 'speed'],
    ['deals no damage', modified({ stat: 'damage', multiply: 0 }), 'modifiers'],
    ['has a mind of its own', { phases: [{ steer: 'chase', near: 50, moves: [] }] }, 'phases'],
    ['expires', { lifeSeconds: 5 }, 'lifeSeconds'],
  ])('is refused if it %s', (_, hero, field) => {
    expect(checking(hero)).toThrow(blaming('test:hero', field));
  });
});

describe('an enemy', () => {
  test.each([{ multiply: 0 }, { add: -10_000 }])('is refused if %j leaves it taking no damage', (change) => {
    expect(checking({}, modified({ stat: 'damageTaken', ...change }))).toThrow(
      blaming('test:foe', 'modifiers'),
    );
  });

  test('may be very tough, or proof against one kind of blow', () => {
    expect(checking({}, modified({ stat: 'damageTaken', multiply: 0.01 }))).not.toThrow();
    expect(checking({}, modified({ stat: 'damageTaken', multiply: 0, if: { tag: 'fire' } }))).not.toThrow();
  });
});
