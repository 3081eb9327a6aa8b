// Plays one room. It needs only an encounter and the hero's attack, so any game that has those can use it.

import { bodyWithId, foesOf, heroOf } from '../../../engine/arena/bodies.ts';
import { HEROES } from '../../../engine/arena/events.ts';
import { distance, isWithin, type Point } from '../../../engine/arena/geometry.ts';
import { type Arena, type Body, type Gear, NOBODY } from '../../../engine/arena/state.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { walkingGait } from '../../../engine/bots/courses.ts';
import { dangersIn, eyeOf, FACE_VALUE, type Reading } from '../../../engine/bots/dangers.ts';
import { flightOf } from '../../../engine/bots/flights.ts';
import { type Decision, holding } from '../../../engine/bots/holding.ts';
import type { Skill } from '../../../engine/bots/skill.ts';
import { walk } from '../../../engine/bots/walking.ts';
import { type Pad, ticksIn } from '../../../engine/core/game.ts';
import type { Stream } from '../../../engine/core/random.ts';
import type { Attack, Content } from '../rules/content-types.ts';
import type { Encounter } from '../rules/encounter.ts';
import { DRAW_TICKS } from '../rules/tuning.ts';
import { bestHeading, RANGE_SLACK, vantageOn } from './footwork.ts';
import { type Habits, habitsOf } from './range.ts';

/** With no technique, it shoots from wherever it stands, up to this far. */
const CARELESS_RANGE = 420;
/** Of the range that it wants, the share within which it backs away. */
const NEAREST_SHARE = 0.8;
/** After this long in one room, cover or summons must be taking its shots, so it closes in on whoever holds the room. */
const PATIENCE_TICKS = ticksIn(180);
const IMPATIENT_RANGE = 2 * TILE;
const PRACTISED: Reading = { ...FACE_VALUE, flightOf };

function errandOf(arena: Arena, hero: Body, target: Body, range: number): Point | undefined {
  const isPlaced = isWithin(hero, target, range + RANGE_SLACK) && arena.layout.terrain.sees(hero, target);
  return isPlaced ? undefined : vantageOn(arena, hero, target, range);
}

export type Mind = (room: Encounter, attack: Attack) => Decision;

/** Decides afresh whenever it is asked. Technique is keeping to the build's range, and walking between shots. */
export function fightingMind(content: Content, skill: Skill, stream: Stream): Mind {
  const { hasTechnique, decisionTicks } = skill;
  const notices = eyeOf(skill, stream);
  let learnt: { kit: Gear; habits: Habits } | undefined;
  return ({ arena, readyAt }, attack) => {
    const world = worldOf(content, arena);
    const hero = heroOf(arena);
    if (learnt?.kit !== hero.kit) learnt = { kit: hero.kit, habits: habitsOf(world, attack) };
    const { reach } = learnt.habits;
    const foes = foesOf(arena, HEROES);
    const quarry = arena.tick > PATIENCE_TICKS ? foes.find(({ masterId }) => masterId === NOBODY) : undefined;
    const usualRange = hasTechnique ? learnt.habits.range : CARELESS_RANGE;
    const range = Math.min(quarry ? IMPATIENT_RANGE : usualRange, reach - RANGE_SLACK);
    const target = quarry ?? bodyWithId(arena, hero.targetId);
    const errand = target && errandOf(arena, hero, target, range);
    const canHit =
      target !== undefined && distance(hero, target) < reach && arena.layout.terrain.sees(hero, target);
    // The weapon's rhythm is steady, so a player can tell when the next shot is due.
    const isDue = readyAt <= arena.tick + decisionTicks + DRAW_TICKS;
    const heading = bestHeading({
      arena,
      hero,
      target,
      errand,
      foes,
      dangers: dangersIn(arena, notices, hasTechnique ? PRACTISED : FACE_VALUE),
      gait: walkingGait(world, hero),
      nearest: hasTechnique ? range * NEAREST_SHARE : 0,
      hasShot: canHit && (hasTechnique ? isDue : !errand),
    });
    return walk(heading, decisionTicks);
  };
}

/** Gives the pad for each tick of a room. */
export function createFighter(
  content: Content,
  attack: Attack,
  skill: Skill,
  stream: Stream,
): (room: Encounter) => Pad {
  const mind = fightingMind(content, skill, stream);
  return holding((room) => mind(room, attack));
}
