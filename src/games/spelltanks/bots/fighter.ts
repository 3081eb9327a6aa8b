// Plays one room. It needs only an arena and a gun, so any game that has those can use it.

import { foesOf, heroOf } from '../../../engine/arena/bodies.ts';
import { HEROES } from '../../../engine/arena/events.ts';
import { ahead, bearing, distance, lengthOf, type Point } from '../../../engine/arena/geometry.ts';
import { padFor } from '../../../engine/arena/pad.ts';
import { maxEnergyOf } from '../../../engine/arena/pickups.ts';
import type { Arena, Body, World } from '../../../engine/arena/state.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { STILL, walkingGait } from '../../../engine/bots/courses.ts';
import { dangersIn, eyeOf, type Reading } from '../../../engine/bots/dangers.ts';
import { flightOf } from '../../../engine/bots/flights.ts';
import { bestStep } from '../../../engine/bots/footwork.ts';
import type { Decision } from '../../../engine/bots/holding.ts';
import type { Skill } from '../../../engine/bots/skill.ts';
import { aimAt, chooseTarget, isGuardedFrom } from '../../../engine/bots/targets.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import type { Stream } from '../../../engine/core/random.ts';
import type { Content } from '../rules/content-types.ts';
import { FIRE } from '../rules/encounter.ts';
import { assemble } from '../rules/gun/assembly.ts';
import type { Row } from '../rules/gun/parts.ts';
import { sightlinesOf } from '../rules/tells.ts';
import { type Estimate, estimateOf } from './estimate.ts';
import { watchingHealth } from './patience.ts';

/** Centre to centre, for someone who has not thought about their gun. */
const PLAIN_RANGE = 260;
/** With nothing hurt for this long it tries the next of these ranges, as anyone would. */
const PATIENCE_TICKS = ticksIn(4);
const OTHER_RANGES = [160, 105, 60];
/** By this attempt it drives over bad ground, which may be all that is in its way. */
const BRAVE_ATTEMPT = 2;
/** It fires at what is up to this many times as far off as it would like. */
const LONG_SHOT = 1.7;

export interface Room {
  arena: Arena;
  row: Row;
}

/** It spends a full bar on anything. Otherwise it wants a clear shot, and mana left after the pad's last. */
function isWorthMana(world: World, row: Row, gun: Estimate, target: Body, heldTicks: number): boolean {
  const hero = heroOf(world.arena);
  const { cost, reloadTicks } = assemble(row);
  if (hero.energy >= maxEnergyOf(world, hero)) return true;
  if (!gun.overdraws && hero.energy <= cost * Math.ceil(heldTicks / reloadTicks)) return false;
  const isOpen = world.arena.layout.terrain.sees(hero, target) && !isGuardedFrom(target, hero);
  return isOpen && distance(hero, target) < gun.range * LONG_SHOT + target.radius;
}

function leaning(aim: Point, lean: number): Point {
  return ahead(STILL, bearing(STILL, aim) - lean, lengthOf(aim.x, aim.y));
}

/** Decides afresh whenever it is asked. */
export function fightingMind(content: Content, skill: Skill, stream: Stream): (room: Room) => Decision {
  const { hasTechnique, decisionTicks } = skill;
  const notices = eyeOf(skill, stream);
  const idleTicksIn = watchingHealth();
  const estimates = new WeakMap<Row, Estimate>();
  const reading: Reading = {
    sightlinesOf: (arena, tank) => sightlinesOf(content, arena, tank),
    flightOf,
  };

  return ({ arena, row }) => {
    const world = worldOf(content, arena);
    const hero = heroOf(arena);
    const foes = foesOf(arena, HEROES);
    const gun = estimates.get(row) ?? estimateOf(world, row);
    estimates.set(row, gun);

    const exposed = hasTechnique ? foes.filter((foe) => !isGuardedFrom(foe, hero)) : foes;
    const target = chooseTarget(arena, exposed.length > 0 ? exposed : foes, skill);
    const attempt = Math.floor(idleTicksIn(arena, foes) / PATIENCE_TICKS) % (OTHER_RANGES.length + 1);
    const wanted = OTHER_RANGES[attempt - 1] ?? (hasTechnique ? gun.range : Math.min(PLAIN_RANGE, gun.range));
    const dangers = dangersIn(arena, notices, reading);
    if (attempt >= BRAVE_ATTEMPT) dangers.patches = [];
    const range = wanted - (target?.radius ?? 0);
    const move = bestStep({ arena, hero, foes, dangers, target, range }, walkingGait(world, hero)).heading;
    if (!target) return { pad: padFor({ move, aim: STILL, buttons: 0 }), ticks: decisionTicks };

    const aim = leaning(aimAt({ hero, skill, stream }, target, gun.shotSpeed), hasTechnique ? gun.lean : 0);
    const fires = !hasTechnique || isWorthMana(world, row, gun, target, decisionTicks);
    return { pad: padFor({ move, aim, buttons: fires ? FIRE : 0 }), ticks: decisionTicks };
  };
}
