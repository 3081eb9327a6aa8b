// Refuses creatures with which a room could never be won, or never be left.

import { BadEntry } from '../content/problems.ts';
import { atRank, isFigure } from '../effects/amounts.ts';
import { type Stat, Total } from '../effects/stats.ts';
import type { BodyType, Cue } from './state.ts';
import { TILE } from './terrain.ts';
import type { Effective } from './types.ts';

const LARGEST_BLOW = 10_000;
/** A tile a second. */
const SLOWEST_HERO = TILE;

/** The most that an entry's own modifiers can leave of a stat. */
function atBest({ traits }: Effective<Cue>, stat: Stat, base: number): number {
  const total = new Total();
  for (const { operation, amount, tests } of traits.modifiers.get(stat) ?? []) {
    const isFixed = tests.length === 0 && isFigure(amount);
    total.include(operation, isFixed ? atRank(amount, 0) : LARGEST_BLOW);
  }
  return total.applyTo(stat, base);
}

function checkCanBeHurt(type: Effective<Cue>): void {
  if (atBest(type, 'damageTaken', LARGEST_BLOW) > 0) return;
  const message = `"${type.id}" would take no damage, and a room is won only when its enemies are dead`;
  throw new BadEntry(type, message, ['modifiers']);
}

/** A layout promises only that all of its floor is joined by ways one tile wide. */
function checkHero(hero: BodyType): void {
  const refuse = (field: string, needs: string) =>
    new BadEntry(hero, `the hero "${hero.id}" needs ${needs}`, [field]);
  if (hero.radius > TILE / 2) throw refuse('radius', `a radius of at most ${TILE / 2}, to fit between walls`);
  if (atBest(hero, 'speed', hero.speed) < SLOWEST_HERO)
    throw refuse('speed', `a speed of at least ${SLOWEST_HERO}, to reach the doors`);
  if (atBest(hero, 'damage', LARGEST_BLOW) === 0) throw refuse('modifiers', 'to deal damage');
  if (hero.phases.length > 0) throw refuse('phases', 'no phases, since the player steers it');
  if ([hero.lifeSeconds].flat().some((seconds) => seconds > 0))
    throw refuse('lifeSeconds', 'to last for the whole run');
}

/** `foes` are the enemies, and whatever every enemy holds. */
export function checkWinnable(heroes: readonly BodyType[], foes: readonly Effective<Cue>[]): void {
  heroes.forEach(checkHero);
  foes.forEach(checkCanBeHurt);
}
