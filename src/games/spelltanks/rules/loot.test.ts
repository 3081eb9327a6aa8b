import { describe, expect, test } from 'vitest';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { goTo, winFight } from '../testing/journey.ts';
import { nameOf } from '../testing/names.ts';
import { plain, plainWith } from '../testing/plain.ts';
import { newRun, scene } from '../testing/scene.ts';
import { partsFrom } from './loot.ts';

const dropping = (percent: number) =>
  plainWith({ campaigns: { campaign: { drops: { percent, pity: 4, ofBoss: 2 } } } });
const [never, always] = [dropping(0), dropping(100)];

/** What each of so many kills drops. */
function hunt(name: string, kills: number, seed = 'hunt', content = plain): string[] {
  const { state } = newRun(seed, content);
  const preset = content.presets.get(`plain:${name}`);
  return Array.from({ length: kills }, () => partsFrom(content, state, preset).map(nameOf).join(' '));
}

describe('a preset', () => {
  test('drops each part of its own gun once before it drops any again', () => {
    const drops = hunt('gunner', 6, 'hunt', always);
    expect(drops.slice(0, 3).sort()).toEqual(['dart', 'pierce', 'plus-five']);
    expect(drops.slice(3).sort()).toEqual(['dart', 'pierce', 'plus-five']);
  });

  test('with no luck at all, drops on every fourth kill, which is the pity count', () => {
    const dropped = hunt('gunner', 8, 'hunt', never).map((names) => names !== '');
    expect(dropped).toEqual([false, false, false, true, false, false, false, true]);
  });

  test('with luck, drops sooner, and never later', () => {
    const kills = sampleOrFull(1000, 20_000);
    const dry = hunt('gunner', kills)
      .map((names) => (names === '' ? '-' : ' '))
      .join('');
    expect(dry).not.toContain('----');
    // A quarter each time, and certainly the fourth, is a drop for every 1 + ¾ + (¾)² + (¾)³ kills.
    expect(kills / dry.replaceAll('-', '').length).toBeCloseTo(2.73, 0);
  });

  test('has a pity counter and luck of its own, so other kills change nothing', () => {
    const { state } = newRun('hunt');
    const drops = Array.from({ length: 20 }, () => {
      partsFrom(plain, state, plain.presets.get('plain:spender'));
      return partsFrom(plain, state, plain.presets.get('plain:gunner')).map(nameOf).join(' ');
    });
    expect(drops).toEqual(hunt('gunner', 20));
    expect(drops).not.toEqual(hunt('gunner', 20, 'another seed'));
  });

  test('that is a boss always drops two parts', () => {
    const [parts = ''] = hunt('chief', 1, 'hunt', never);
    expect(parts).toMatch(/^(slug|fan|bounce) (?!\1)(slug|fan|bounce)$/);
  });
});

describe('a part on the floor', () => {
  function dropped(gap: number) {
    const room = scene('slug', { content: always });
    room.place('spender', gap);
    const post = room.place('post', 0, 200);
    return { room, post, part: room.fire().next('dropped').part };
  }

  test('waits through the fight, and then comes to the tank', () => {
    const { room, post, part } = dropped(250);
    expect(room.play(3).state.loot).toHaveLength(1);
    post.health = 0;
    expect(room.next('found').part).toBe(part);
    expect(room.state.parts.at(-1)?.id).toBe(part);
    expect(room.state.loot).toEqual([]);
  });

  test('is taken in a fight by a tank that is near, once it has been seen', () => {
    const { room } = dropped(80);
    expect(room.until(() => room.seen('found').length)).toBeGreaterThanOrEqual(0.7 * 60);
  });

  test('is not lost by leaving the room at once', () => {
    const run = winFight(goTo(newRun('hasty', always), 'fight'));
    expect(run.state.loot).toHaveLength(2);
    run.input({ type: 'travel', room: 0 });
    expect(run.state.parts).toHaveLength(1 + 2);
  });
});

test('a summoned tank drops its orbs, but no part, no score and no step toward pity', () => {
  const room = scene('dart', { content: always });
  room.place('caller', 700);
  room.until(() => room.foes.length === 2);
  room.foe(1).health = 0;
  room.tick();
  expect(room.arena.pickups).toHaveLength(2);
  expect(room.state).toMatchObject({ loot: [], hunts: [], tally: { score: 0 } });
});
