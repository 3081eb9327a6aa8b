// What hurts the knight, and the traps that hurt anyone.

import { heroOf, livingEnemies, originOf } from '../../../engine/arena/bodies.ts';
import { dealDamage } from '../../../engine/arena/damage.ts';
import { WILD } from '../../../engine/arena/events.ts';
import { isWithin } from '../../../engine/arena/geometry.ts';
import { type Body, NOBODY } from '../../../engine/arena/state.ts';
import type { Moment } from './climb-state.ts';
import { circleOf, METRES_A_SECOND } from './foes.ts';
import { knightParts, spineNear, touchesSlab } from './knight-shape.ts';
import type { Level } from './level.ts';
import { gapToSlab, turned } from './shapes.ts';
import { isNearWay } from './shifting-ground.ts';
import { isClear } from './solids.ts';
import { ABYSS_DEPTH, FORGIVING, JUMP_SPEED, KNIGHT, KNOCK, SQUEEZE } from './tuning.ts';

/** What can kill the knight, besides the content's enemies and traps. */
export const ABYSS = 'abyss';
export const CRUSHED = 'crushed';

/** How far back along its way a trap throws its victim, for each unit that it throws it clear. */
const THROWN_BACK = 0.7;

function spike({ content, world }: Moment, bed: Level['traps'][number], victim: Body): void {
  const { id, name, damage, knock } = content.traps.get(bed.trap);
  const heading = Math.sign(turned({ x: victim.vx, y: victim.vy }, -bed.angle).x);
  const under = turned({ x: heading * THROWN_BACK * victim.radius, y: victim.radius }, bed.angle);
  const { power } = world.arena.menace;
  dealDamage(world, victim, {
    origin: { team: WILD, casterId: NOBODY, maker: id, source: name, tags: [], rank: 0, power },
    amount: damage,
    knock,
    from: { x: victim.x + under.x, y: victim.y + under.y },
    isShot: false,
  });
}

export function springTraps(moment: Moment): void {
  const { content, climb } = moment;
  const { level, knight, arena } = climb;
  if (level.traps.length === 0) return;
  const bed = level.traps.find((trap) => touchesSlab(knight, trap, KNIGHT.radius * FORGIVING));
  if (bed) spike(moment, bed, heroOf(arena));
  for (const foe of livingEnemies(arena)) {
    if (content.enemies.find(foe.type.id)?.gait === 'patrols') continue;
    const circle = circleOf(climb, foe);
    const under = level.traps.find((trap) => gapToSlab(trap, circle) < circle.radius * FORGIVING);
    if (under) spike(moment, under, foe);
  }
}

/** One that is reeling from a blow is harmless. */
export function meetFoes({ content, climb, world }: Moment): void {
  const { knight, arena } = climb;
  const hero = heroOf(arena);
  for (const foe of livingEnemies(arena)) {
    const circle = circleOf(climb, foe);
    const reach = (KNIGHT.radius + circle.radius) * FORGIVING;
    if (foe.stunTicks > 0 || !isWithin(spineNear(knight, circle), circle, reach)) continue;
    const { damage, knock } = content.enemies.get(foe.type.id);
    const from = { x: hero.x + (foe.x < hero.x ? -hero.radius : hero.radius), y: hero.y };
    dealDamage(world, hero, { origin: originOf(foe), amount: damage, knock, from, isShot: false });
  }
}

/** Turns the push of a blow into flight, which is never higher than a jump. */
export function throwKnight({ climb: { arena, knight, rig } }: Moment): void {
  const hero = heroOf(arena);
  if (hero.pushX === 0 && hero.pushY === 0) return;
  const fall = hero.pushY / METRES_A_SECOND;
  const vy = fall > 0 ? fall : Math.max(-JUMP_SPEED, fall - KNOCK.lift);
  rig.boost(hero.pushX / METRES_A_SECOND - knight.vx, vy - knight.vy);
  knight.footing = 'fall';
  knight.coyoteTicks = 0;
  hero.stunTicks = KNOCK.knightTicks;
  hero.pushX = 0;
  hero.pushY = 0;
}

/** Neither is a blow, so nothing softens them. */
export function fallOrCrush({ climb, solids, emit }: Moment): void {
  const { level, knight, arena } = climb;
  const hasFallen = knight.y > level.bounds.bottom + ABYSS_DEPTH;
  const isSqueezed = () => knightParts(knight).some((part) => !isClear(solids, part, SQUEEZE.knight));
  if (!hasFallen && !(level.movers.some((mover) => isNearWay(mover, knight)) && isSqueezed())) return;
  heroOf(arena).health = 0;
  climb.hurtBy = hasFallen ? ABYSS : CRUSHED;
  if (hasFallen) emit({ type: 'fell', x: knight.x, y: knight.y });
}
