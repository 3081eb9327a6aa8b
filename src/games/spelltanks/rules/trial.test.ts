import { describe, expect, test } from 'vitest';
import { FOES } from '../../../engine/arena/events.ts';
import { sum } from '../../../engine/core/maths.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { rowIn, wordsOf } from '../testing/names.ts';
import { plain, plainWith } from '../testing/plain.ts';
import { Practice } from '../testing/practice.ts';
import { randomGun } from '../testing/random-guns.ts';
import { FIRING, scene } from '../testing/scene.ts';
import { shipped } from '../testing/shipped.ts';
import { partsIn } from './gun/parts.ts';
import { appraise, TRIAL_SECONDS } from './trial.ts';

const figuresOf = (gun: string) => appraise(plain, rowIn(plain, gun), []);

describe("the editor's figures", () => {
  test('for a gun that the bar keeps up with', () => {
    expect(figuresOf('dart')).toEqual({
      cost: 10,
      maxMana: 100,
      manaRegen: 30,
      isTooDear: false,
      shotsPerSecond: 2,
      projectiles: 1,
      damage: 10,
      damagePerSecond: 20,
      damagePerSecondToMark: 20,
      secondsToExplosion: undefined,
      healthPerSecond: 0,
    });
  });

  test('for one that it does not: the explosions count against the damage', () => {
    // Each shot costs 15 and 7.5 comes back, so the thirteenth finds 10 left, 3 s in. From then on the bar
    // holds 22.5 after each explosion: two shots every 1.75 s, of which seven land in the time.
    expect(figuresOf('dart double hasty')).toMatchObject({
      secondsToExplosion: 3,
      damagePerSecond: ((13 + 7) * 20) / 10,
    });
  });

  test('an explosion later than the trial is still found', () => {
    // 16 a shot against 15 regained: the bar is down to 16 after 84 shots.
    expect(figuresOf('dart plus-five plus-five plus-five six-off').secondsToExplosion).toBe(84 / 2);
  });

  test('mana that a spell gives back is counted', () => {
    expect(figuresOf('dart plus-five plus-five').secondsToExplosion).toBe(28 / 2);
    expect(figuresOf('dart plus-five plus-five siphon').secondsToExplosion).toBeUndefined();
  });

  test('shots that miss are not damage', () => {
    expect(figuresOf('dart fan')).toMatchObject({ projectiles: 3, damage: 30, damagePerSecond: 20 });
  });

  test('a gun dearer than the bar is warned of, until a cell makes the bar big enough', () => {
    const row = rowIn(plain, 'slug ninety-more');
    expect(appraise(plain, row, [])).toMatchObject({ cost: 120, isTooDear: true, secondsToExplosion: 0 });
    expect(appraise(plain, row, [plain.fittings.get('plain:cell')])).toMatchObject({ isTooDear: false });
  });

  test('what a gun takes from its own tank is shown, whether paid or suffered', () => {
    expect(figuresOf('dart bleed').healthPerSecond).toBe(2 * 2);
    expect(figuresOf('slug reckless').healthPerSecond).toBe(7);
  });

  test('a fight gives the damage that they promise', () => {
    const gun = 'dart plus-five hasty on-hit slug double';
    const room = scene(gun);
    const post = room.place('post', 3 * 48);
    expect(room.play(TRIAL_SECONDS, FIRING).damageTo(post) / TRIAL_SECONDS).toBe(
      figuresOf(gun).damagePerSecond,
    );
  });

  test('for random guns, they are what holding the button on the range gives', () => {
    const numbers = Array.from({ length: sampleOrFull(5, 400) }, (_, index) => 2 * index);
    // The trial drives back to its line after each kick, which a held button does not.
    const rows = numbers.map((number) => randomGun(shipped, number));
    for (const row of rows.filter((one) => !partsIn(one).some(({ id }) => id === 'spelltanks:recoil'))) {
      const figures = appraise(shipped, row, []);
      const practice = new Practice(shipped, row).play(TRIAL_SECONDS, FIRING);
      const blows = practice.seen('hurt').filter(({ team }) => team === FOES);
      const explosion = practice.seen('drained')[0];
      const seconds = explosion ? (explosion.tick - 1) / 60 : TRIAL_SECONDS;
      expect(figures.damagePerSecond, wordsOf(row)).toBeCloseTo(
        sum(blows, ({ blow }) => blow) / TRIAL_SECONDS,
      );
      expect(Math.min(figures.secondsToExplosion ?? TRIAL_SECONDS, TRIAL_SECONDS), wordsOf(row)).toBe(
        seconds,
      );
    }
  });
});

describe('on the firing range', () => {
  test('a jar breaks, and is back 2 s later', () => {
    const targets = [{ dummy: 'plain:jar', x: 8, y: 6, breaks: true }];
    const content = plainWith({ ranges: { range: { targets } } });
    const practice = new Practice(content, rowIn(content, 'slug'));
    const broken = practice.next('died', FIRING);
    expect(practice.next('spawned').tick - broken.tick + 1).toBe(120);
    expect(practice.range.damage, 'more than enough counts too').toBe(40);
  });

  test('a dummy never breaks, and nor does the tank', () => {
    const practice = new Practice(plain, rowIn(plain, 'slug reckless')).play(30, FIRING);
    expect(practice.damageTo(practice.hero)).toBeGreaterThan(100);
    expect(practice.seen('died')).toEqual([]);
    expect(practice.foe().health).toBe(practice.foe().maxHealth);
  });

  test('a dummy that is knocked away goes back to its post', () => {
    const practice = new Practice(shipped, rowIn(shipped, 'cannonball'));
    const dummy = practice.foe();
    const post = dummy.x;
    practice.until(() => dummy.x > post + 10, FIRING);
    expect(practice.play(4).foe().x).toBeCloseTo(post, 0);
  });
});
