import { type Foe, foesOn } from './board.ts';
import type { EnemyType } from './content-schema.ts';
import type { Turn } from './encounter.ts';
import { hurtHero } from './health.ts';
import { emptySlot, statOf, wieldedSlot, wieldedWeapon } from './hero.ts';
import { fireballTargets, foesByCloseness, possibleValues } from './targeting.ts';
import { type Carried, isWeapon } from './things.ts';
import { CRITICAL_FACTOR, SHOT_DAMAGE } from './tuning.ts';

/**
 * An attacked enemy always dies; the hero pays whatever the weapon could not cover. A mirror has nothing to
 * cover, and makes the hero pay the weapon. Bare hands are a weapon of 0.
 */
export function costOfAttack(type: EnemyType, enemyValue: number, weaponValue: number): number {
  return type.kind === 'mirror' ? weaponValue : Math.max(0, enemyValue - weaponValue);
}

/** A dice rolls on its first hit of any kind, and keeps that value. */
function valueWhenHit({ content, luck, emit }: Turn, { tile, enemy }: Foe): number {
  if (enemy.value === null) {
    enemy.value = luck.rollDice(tile, possibleValues(content, enemy));
    enemy.worth = enemy.value;
    emit({ type: 'rolled', tile, value: enemy.value });
  }
  return enemy.value;
}

function slay({ hero, board, emit }: Turn, { tile, enemy }: Foe): void {
  board.things[tile] = null;
  board.stains.push(tile);
  hero.tally.score += enemy.worth;
  hero.tally.kills++;
  emit({ type: 'slain', tile, enemy: enemy.id, worth: enemy.worth });
}

function wound(turn: Turn, foe: Foe, amount: number): void {
  foe.enemy.value = Math.max(0, valueWhenHit(turn, foe) - amount);
  turn.emit({ type: 'wounded', tile: foe.tile, amount, left: foe.enemy.value });
  if (foe.enemy.value === 0) slay(turn, foe);
}

export function attack(turn: Turn, foe: Foe): void {
  const { content, hero, luck, emit } = turn;
  const type = content.enemies.get(foe.enemy.id);
  const slot = wieldedSlot(content, hero);
  const weapon = wieldedWeapon(content, hero);
  const mirrored = weapon !== null && type.kind === 'mirror';
  // A mirror is never struck critically: a passive must not make a move dearer than the cost shown.
  const critical = weapon !== null && !mirrored && luck.succeeds(statOf(content, hero, 'criticalPercent'));
  const cost = costOfAttack(
    type,
    valueWhenHit(turn, foe),
    (weapon?.value ?? 0) * (critical ? CRITICAL_FACTOR : 1),
  );

  emit({ type: 'attacked', tile: foe.tile, weapon, critical });
  slay(turn, foe);
  if (slot !== undefined) emptySlot(hero, slot);
  if (weapon) emit({ type: 'usedUp', item: weapon });
  hero.grip = 'best';

  if (mirrored) emit({ type: 'reflected', tile: foe.tile });
  const cause = weapon ? 'attack' : 'clash';
  hurtHero(turn, cost, { cause: mirrored ? 'reflection' : cause, enemy: type.id });
}

/** A fireball is no weapon, so a mirror does not return it. */
export function castFireball(turn: Turn, item: Carried): void {
  const targets = fireballTargets(turn.content, turn.board, item);
  turn.emit({ type: 'cast', item, tiles: targets.map(({ tile }) => tile) });
  for (const foe of targets) wound(turn, foe, item.value);
}

function shoot(turn: Turn, weapon: Carried, foe: Foe): void {
  weapon.value--;
  turn.emit({ type: 'shot', tile: foe.tile, weapon: weapon.id });
  wound(turn, foe, SHOT_DAMAGE);
  if (turn.content.enemies.get(foe.enemy.id).kind !== 'mirror') return;
  turn.emit({ type: 'reflected', tile: foe.tile });
  hurtHero(turn, SHOT_DAMAGE, { cause: 'reflection', enemy: foe.enemy.id });
}

/** Each ranged weapon in turn shoots whichever enemy is then closest. */
export function fireRangedWeapons(turn: Turn): void {
  const { content, hero, board, emit } = turn;
  hero.bag.forEach((weapon, slot) => {
    if (!weapon || !isWeapon(content, weapon, 'ranged') || hero.health === 0) return;
    const [closest] = foesByCloseness(content, board);
    if (!closest) return;
    shoot(turn, weapon, closest);
    if (weapon.value > 0) return;
    emptySlot(hero, slot);
    emit({ type: 'usedUp', item: weapon });
  });
}

export function archersShoot(turn: Turn): void {
  for (const { tile, enemy } of foesOn(turn.board)) {
    const type = turn.content.enemies.get(enemy.id);
    if (type.kind !== 'archer' || turn.hero.health === 0) continue;
    turn.emit({ type: 'enemyShot', tile });
    hurtHero(turn, type.shotDamage, { cause: 'arrow', enemy: type.id });
  }
}
