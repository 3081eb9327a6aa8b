import { describe, expect, test } from 'vitest';
import { NO_ASSISTS } from '../../../engine/core/assists.ts';
import { area, box, FLOOR, Yard } from '../testing/yard.ts';
import { circleOf } from './foes.ts';

const HEART = 20;
const goblinAt = (x: number, y = 0) => ({ ...area(x, y, x, y), enemy: 'getwithit:goblin' });
const demonIn = (...edges) => ({ ...area(...edges), enemy: 'getwithit:demon' });
const bed = (trap: string, ...edges) => ({ ...area(...edges), trap: `getwithit:${trap}` });
const placeOf = (yard: Yard) => circleOf(yard.state.climb, yard.foes[0]);
const blowsIn = (yard: Yard) => yard.heard('hurt').filter(({ source }) => source === 'Hammer');
const isHurt = ({ health }) => health < 100;
/** Its patch is no bigger than it is, so it stays where it is put. */
const STILL_DEMON = demonIn(1.9, -1.9, 3.1, -0.7);

describe('a goblin', () => {
  test.each([-1, 1])('seeks the knight from the first tick, from 50 m off on side %i', (side) => {
    const yard = new Yard({ enemies: [goblinAt(50 * side)] }, { settleTicks: 0 }).play(120);
    // It walks at 2.5 m/s.
    expect(placeOf(yard).x * side).toBeCloseTo(45, 0);
  });

  test('goes straight at him: off a ledge, and never over a wall', () => {
    const yard = new Yard({
      rocks: [FLOOR, box(8, -3, 20, 0), box(3, -0.7, 4, 0)],
      enemies: [goblinAt(10, -3)],
    }).play(600);
    const { x, y, radius } = placeOf(yard);
    expect([x - radius, y + radius]).toEqual([expect.closeTo(4, 1), expect.closeTo(0, 1)]);
  });

  test('takes one heart, and throws him back', () => {
    const yard = new Yard({ enemies: [goblinAt(3)] }).until(isHurt).play(20);
    expect(yard.health).toBe(100 - HEART);
    expect(yard.knight.x).toBeLessThan(-1);
  });

  test('is knocked back by a blow', () => {
    const yard = new Yard({ enemies: [goblinAt(4.5)] }).play(30, { aim: { x: 0.4, y: 0.1 } });
    yard
      .until(() => placeOf(yard).x < 2.2)
      .until(() => blowsIn(yard).length > 0, { aim: { x: 2.3, y: 0.2 } }, 20);
    const { x } = placeOf(yard);
    expect(placeOf(yard.play(30)).x - x).toBeGreaterThan(2);
  });

  test('dies of one full swing', () => {
    const yard = new Yard({ enemies: [goblinAt(4.5)] }).play(30, { aim: { x: 0, y: -2.3 } });
    yard.until(() => placeOf(yard).x < 2.6).play(20, { aim: { x: 2.3, y: 0.4 } });
    expect(yard.foes).toEqual([]);
  });

  test('is hit by a full swing even when it has come inside the arc', () => {
    const yard = new Yard({ enemies: [goblinAt(4.5)] }).play(30, { aim: { x: 0, y: -2.3 } });
    yard.until(() => placeOf(yard).x < 1.3).play(20, { aim: { x: 2.3, y: 0.2 } });
    expect([blowsIn(yard).length, yard.health]).toEqual([1, 100]);
  });

  test('is held off and pushed by a resting hammer, which does no damage even at a run', () => {
    const yard = new Yard({ enemies: [goblinAt(6)] }).sweep(2, 0.1, 60).play(200);
    const { x } = placeOf(yard);
    expect(placeOf(yard.play(60, { move: 1 })).x - x).toBeGreaterThan(4);
    expect(yard.heard('hurt')).toEqual([]);
  });

  test.each(['spikes', 'rusted-spikes'])('is hurt by %s', (trap) => {
    const yard = new Yard({ enemies: [goblinAt(12)], traps: [bed(trap, 6, -0.6, 9, 0)] }).play(400);
    expect([yard.foes, yard.health]).toEqual([[], 100]);
  });

  test('is gone once it has fallen out of the level', () => {
    expect(
      new Yard({ rocks: [box(-2, 0, 2, 1), box(6, 0, 9, 1)], enemies: [goblinAt(7)] }).play(200).foes,
    ).toEqual([]);
  });
});

describe('a demon', () => {
  const pathOf = (seed: string) => {
    const yard = new Yard({ enemies: [demonIn(10, -7, 22, -1)] }, { seed });
    return Array.from({ length: 1800 }, () => placeOf(yard.play(1)));
  };

  test('patrols its own area, faster than a goblin, by a path that depends on the seed', () => {
    const path = pathOf('a');
    const xs = path.map(({ x }) => x);
    expect(
      path.every(({ x, y, radius }) => Math.abs(x - 16) + radius <= 6 && Math.abs(y + 4) + radius <= 3),
    ).toBe(true);
    expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(6);
    expect(Math.max(...xs.slice(1).map((x, tick) => Math.abs(x - xs[tick]) * 60))).toBeGreaterThan(2.5 * 1.5);
    expect(pathOf('b')).not.toEqual(path);
  });

  test('takes two hearts', () => {
    expect(new Yard({ enemies: [STILL_DEMON] }).until(isHurt, { move: 1 }).health).toBe(100 - 2 * HEART);
  });

  test('is moved neither by a blow nor by a slow push', () => {
    const yard = new Yard({ enemies: [STILL_DEMON] }).play(30, { aim: { x: 0, y: -2.3 } });
    const before = placeOf(yard);
    yard
      .play(30, { aim: { x: 2.3, y: 0 } })
      .sweep(0.4, -0.2, 90)
      .sweep(2.3, -0.6, 90);
    expect(blowsIn(yard)).toHaveLength(1);
    expect(placeOf(yard)).toEqual(before);
  });

  test('is hit only once by a head that is shaken about inside it', () => {
    const yard = new Yard({ enemies: [STILL_DEMON] }).sweep(1.5, -0.4, 90);
    for (let shake = 0; shake < 20; shake++) yard.play(4, { aim: { x: shake % 2 ? 1.5 : 2.3, y: -0.4 } });
    expect(blowsIn(yard)).toHaveLength(1);
  });

  test('is hit once a swing, however long the head is in it, and harder by a faster one', () => {
    const swung = (ticks: number) => {
      const yard = new Yard(
        { start: { x: 0, y: 0 }, enemies: [demonIn(-0.6, -3.6, 0.6, -2.4)] },
        { settleTicks: 0 },
      );
      yard.play(40, { aim: { x: -0.4, y: 0 } }).sweep(-2.3, 0, 60);
      yard.events.length = 0;
      for (let tick = 1; tick <= ticks; tick++) {
        const angle = Math.PI * (1 + tick / ticks);
        yard.play(1, { aim: { x: 2.3 * Math.cos(angle), y: 2.3 * Math.sin(angle) } });
      }
      return blowsIn(yard.play(20)).map(({ blow }) => blow);
    };
    // Half a turn is 7.2 m. In 40 ticks that is 10.8 m/s, and each m/s is 1.5 damage; in 90 it is too slow.
    expect([swung(90), swung(40), swung(20)]).toEqual([[], [16], [expect.closeTo(32, -0.5)]]);
  });
});

describe('spikes', () => {
  const walkInto = (trap: string) =>
    new Yard({ traps: [bed(trap, 3, -0.6, 9, 0)] }).until(isHurt, { move: 1 });

  test('hurt, and knock him up and back', () => {
    const yard = walkInto('spikes').play(25, { move: 0 });
    expect(yard.health).toBe(100 - HEART);
    expect(yard.peak).toBeGreaterThan(1);
    expect(yard.knight.x).toBeLessThan(2);
  });

  test('on a wall knock him off it', () => {
    const yard = new Yard({ traps: [{ ...bed('spikes', 2, -1.3, 4, -0.7), angle: -Math.PI / 2 }] });
    expect(yard.until(isHurt, { move: 1 }).play(2).knight.vx).toBeLessThan(-5);
  });

  test('that are rusted hurt, and do not knock him at all', () => {
    const yard = walkInto('rusted-spikes').play(10);
    expect(yard.health).toBe(100 - HEART);
    expect([yard.peak, yard.knight.vx]).toEqual([expect.closeTo(0, 1), expect.closeTo(6, 1)]);
  });

  test('hurt again only after a second of safety', () => {
    const yard = walkInto('rusted-spikes').play(10).play(49, { move: 0 });
    expect([yard.health, yard.play(1).health]).toEqual([80, 60]);
  });

  test('take a quarter of a heart at the most resistance', () => {
    const yard = new Yard({ traps: [bed('spikes', 3, -0.6, 9, 0)] });
    yard.send({ type: 'assists', assists: { ...NO_ASSISTS, resistancePercent: 75 } });
    expect(yard.until(isHurt, { move: 1 }).health).toBe(95);
  });
});
