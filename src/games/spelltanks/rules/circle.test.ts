import { describe, expect, test } from 'vitest';
import { goTo, putAt, slayUntil, use, winFight } from '../testing/journey.ts';
import { plain, plainWith } from '../testing/plain.ts';
import { newRun, type Scene } from '../testing/scene.ts';
import { USE } from './encounter.ts';
import { doorsAreOpen } from './run.ts';
import { CENTRE, CIRCLE_RADIUS } from './tuning.ts';

/** It charges in 360 ticks, and draws three waves. Here no tank drops a part, or does much harm. */
const content = plainWith({
  campaigns: { campaign: { drops: { percent: 0, pity: 99, ofBoss: 0 } } },
  allies: { hero: { health: 10_000 } },
});
const OUTSIDE = { x: CENTRE.x - CIRCLE_RADIUS - 1, y: CENTRE.y };

function atCircle(seed = 'circle'): Scene {
  const run = goTo(newRun(seed, content), 'circle');
  run.events.length = 0;
  return run;
}

const changes = (run: Scene) => run.seen('circle').map(({ change }) => change);
const complete = (run: Scene) => slayUntil(putAt(run, CENTRE), () => run.room.used);

describe('a summon circle', () => {
  test('starts only by choice, with a press from near enough', () => {
    const run = putAt(atCircle(), CENTRE).play(2);
    putAt(run, OUTSIDE).play(1, { buttons: USE });
    putAt(run, CENTRE).play(1, { buttons: USE });
    expect([changes(run), run.seen('wave'), doorsAreOpen(content, run.state)]).toEqual([[], [], true]);
    expect(changes(use(run))).toEqual(['lit']);
  });

  test('draws its waves at even shares of its time, and no more however long they live', () => {
    const run = use(atCircle());
    const litAt = run.state.tick;
    // The first tick, with nobody to fight, counts for four.
    const ticks = run
      .play(20)
      .seen('wave')
      .map(({ tick }) => tick - litAt + 3);
    expect(ticks).toEqual([4, 121, 241]);
    expect(run.room).toMatchObject({ charge: 360, used: false });
    expect(doorsAreOpen(content, run.state)).toBe(false);
  });

  test('pauses while the tank is outside the ring', () => {
    const run = use(atCircle()).play(1);
    const { charge } = run.room;
    putAt(run, { ...OUTSIDE, x: OUTSIDE.x + 2 }).until(() => changes(run).length > 1, {
      move: { x: -1, y: 0 },
    });
    expect(run.play(10).room.charge).toBeLessThanOrEqual(charge + 1);
    expect(run.seen('wave')).toHaveLength(1);
    run.next('circle', { move: { x: 1, y: 0 } });
    expect(changes(run)).toEqual(['lit', 'paused', 'resumed']);
  });

  test('pauses while the tank is in another room, and goes on with the waves that are left', () => {
    const run = use(atCircle()).play(1);
    const { room } = winFight(putAt(run, OUTSIDE));
    const { charge } = room;
    const { at } = run.state;
    run.input({ type: 'travel', room: 0 });
    run.play(10).input({ type: 'travel', room: at });
    expect([run.room, room.charge]).toEqual([room, charge]);
    expect(complete(run).seen('wave')).toHaveLength(3);
  });

  test('pays one spell when its last wave is beaten, and never again', () => {
    const run = use(atCircle());
    const { parts, at } = run.state;
    const owned = parts.length;
    complete(run).play(2);
    expect(parts.slice(owned)).toMatchObject([{ kind: 'spell' }]);
    use(run).play(10).input({ type: 'travel', room: 0 });
    run.input({ type: 'travel', room: at });
    use(run).play(10);
    expect([changes(run), run.seen('wave').length, parts.length]).toEqual([['lit', 'paid'], 3, owned + 1]);
  });

  test("the spell is the seed's choice from all, whether or not an enemy carries it", () => {
    const prizeOf = (seed: string) => complete(use(atCircle(seed))).seen('dropped')[0]?.part;
    const prizes = Array.from({ length: 12 }, (_, index) => prizeOf(`prize ${index}`));
    const carried = plain.presets.all.flatMap(({ carries }) => carries.map(({ id }) => id));
    expect(new Set(prizes).size).toBeGreaterThan(5);
    expect(prizes.some((id) => id && !carried.includes(id))).toBe(true);
    expect(prizeOf('prize 0')).toBe(prizes[0]);
  });
});
