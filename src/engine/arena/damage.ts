import { afterResistance } from '../core/assists.ts';
import { ticksIn } from '../core/game.ts';
import { rollPercent } from '../core/random.ts';
import { bodyWithId, heroOf, isTouchable } from './bodies.ts';
import { happening } from './cues.ts';
import { bearing, distance, lengthOf, type Point, radians, turnBetween } from './geometry.ts';
import { loseHealth } from './health.ts';
import { MAX_PUSH_SPEED } from './limits.ts';
import { raise } from './raise.ts';
import type { Body, Happening, Origin, World } from './state.ts';
import { statOf } from './stats.ts';

export const CRITICAL_DAMAGE_PERCENT = 200;
const STAGGER_TICKS = ticksIn(0.3);
/** After a stagger a body shrugs off the next for this long, so that quick hits cannot hold it for ever. */
const POISE_TICKS = ticksIn(1.1);
/** The share of a push that is left after each tick. */
export const PUSH_KEPT = 0.78;

export interface Blow {
  origin: Origin;
  amount: number;
  /** How far it pushes, away from `from`. A blow that pushes also staggers. */
  knock: number;
  from: Point;
  /** A guard can block it. */
  isShot: boolean;
}

function chance({ arena }: World, percent: number): boolean {
  return percent > 0 && rollPercent(arena.luck, percent);
}

export function hasGuardUp({ type, stunTicks, act }: Body): boolean {
  return type.guardDegrees > 0 && stunTicks === 0 && !(type.lowersGuard && act);
}

function isGuarded(victim: Body, { from, isShot }: Blow): boolean {
  if (!isShot || !hasGuardUp(victim)) return false;
  return Math.abs(turnBetween(victim.facing, bearing(victim, from))) <= radians(victim.type.guardDegrees) / 2;
}

/** A negative reach pulls, though never past the point. Nothing turns a rush aside. */
export function push(body: Body, from: Point, reach: number): void {
  const gap = distance(from, body);
  if (gap === 0 || body.rush) return;
  const speed = Math.max(-gap, reach / body.type.weight) * (1 - PUSH_KEPT);
  const pushX = body.pushX + ((body.x - from.x) / gap) * speed;
  const pushY = body.pushY + ((body.y - from.y) / gap) * speed;
  const excess = Math.max(1, lengthOf(pushX, pushY) / MAX_PUSH_SPEED);
  body.pushX = pushX / excess;
  body.pushY = pushY / excess;
}

/** Stops a creature in whatever it was doing. The hero and bosses are never stunned. */
export function stun(body: Body, ticks: number): boolean {
  if (body.type.boss || body.type.phases.length === 0 || body.rush) return false;
  body.stunTicks = Math.max(body.stunTicks, ticks);
  body.act = null;
  return true;
}

function stagger({ tick }: World, victim: Body): void {
  if ((victim.timers.poise ?? 0) <= tick && stun(victim, STAGGER_TICKS))
    victim.timers.poise = tick + POISE_TICKS;
}

/** The stages that decide how much: the attacker's damage, a critical hit, and the victim's damage taken. */
function weigh(
  world: World,
  attacker: Body | undefined,
  victim: Body,
  { origin, amount }: Blow,
  taken: Happening,
) {
  const dealt = happening(victim, origin.tags, victim, amount);
  let damage = amount * origin.power;
  if (attacker) {
    const exposed = statOf(world, victim, 'exposedPercent', 0, taken);
    dealt.critical = chance(world, statOf(world, attacker, 'criticalPercent', 0, dealt) + exposed);
    taken.critical = dealt.critical;
    damage = statOf(world, attacker, 'damage', damage, dealt);
    if (dealt.critical)
      damage *= statOf(world, attacker, 'criticalDamage', CRITICAL_DAMAGE_PERCENT, dealt) / 100;
  }
  damage = statOf(world, victim, 'damageTaken', damage, taken);
  // Small ticks on enemies keep their fractions, so that every bonus counts. The hero's health is whole.
  if (victim === heroOf(world.arena) && damage > 0) {
    damage = afterResistance(Math.max(1, Math.round(damage)), world.arena.resistancePercent);
  }
  return { damage, critical: dealt.critical };
}

/**
 * The one way that anything is hurt. Its stages are fixed, and no rule cancels one: safety, guard, dodge,
 * the amount, a ward, armour, health, and then the rules that it sets off. Returns whether nothing stopped it.
 */
export function dealDamage(world: World, victim: Body, blow: Blow): boolean {
  if (!isTouchable(victim) || victim.safeTicks > 0) return false;
  const { origin, from } = blow;
  const { x, y, id: bodyId } = victim;
  const attacker = bodyWithId(world.arena, origin.casterId);
  if (isGuarded(victim, blow)) {
    world.emit({ type: 'blocked', bodyId, x, y });
    return false;
  }
  const graceTicks = ticksIn(victim.type.graceSeconds);
  const taken = happening(victim, origin.tags, attacker, blow.amount);
  if (chance(world, statOf(world, victim, 'dodgePercent', 0, taken))) {
    victim.safeTicks = graceTicks;
    world.emit({ type: 'dodged', bodyId, x, y });
    raise(world, victim, 'dodge', happening(victim, origin.tags, attacker));
    return false;
  }

  const { damage, critical } = weigh(world, attacker, victim, blow, taken);
  if (damage <= 0) return true;
  victim.safeTicks = graceTicks;
  if (victim.wards > 0) {
    victim.wards--;
    world.emit({ type: 'warded', bodyId, x, y });
    raise(world, victim, 'ward', happening(victim, origin.tags, attacker));
    return false;
  }

  const onArmour = Math.min(victim.armour, damage);
  const onHealth = Math.min(victim.health, damage - onArmour);
  victim.armour -= onArmour;
  loseHealth(victim, onHealth);

  const dealt = happening(victim, origin.tags, victim, damage, critical);
  const heavy = blow.knock > 0;
  if (heavy && onArmour === 0) {
    push(victim, from, attacker ? statOf(world, attacker, 'knockback', blow.knock, dealt) : blow.knock);
    stagger(world, victim);
  }
  world.emit({
    type: 'hurt',
    bodyId,
    x,
    y,
    team: victim.team,
    amount: onArmour + onHealth,
    blow: damage,
    critical,
    onArmour: onArmour > 0,
    heavy,
    from: { x: from.x, y: from.y },
    tags: origin.tags,
    source: origin.source,
    maker: origin.maker,
    by: origin.team,
  });
  const brokeArmour = onArmour > 0 && victim.armour === 0;
  if (brokeArmour) world.emit({ type: 'armourBroke', bodyId, x, y });

  raise(world, victim, 'hurt', happening(victim, origin.tags, attacker, damage, critical));
  if (!attacker) return true;
  raise(world, attacker, 'hit', dealt);
  if (brokeArmour) raise(world, attacker, 'break', dealt);
  if (victim.health === 0) raise(world, attacker, 'kill', dealt);
  return true;
}
