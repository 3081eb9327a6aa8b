import { TICKS_PER_SECOND } from '../core/game.ts';
import type { Stream } from '../core/random.ts';
import { ageStatuses } from './afflict.ts';
import { heroOf, newBody } from './bodies.ts';
import { happening } from './cues.ts';
import { HEROES, type Team, WILD } from './events.ts';
import type { Point } from './geometry.ts';
import { MAX_SHOTS_OF_A_TEAM } from './limits.ts';
import { think } from './minds.ts';
import { moveBodies } from './motion.ts';
import { movePickups } from './pickups.ts';
import { pulseKit, raise } from './raise.ts';
import { die, reap } from './reaping.ts';
import { dropSpentShots, moveShots } from './shots.ts';
import { advanceWaves } from './spawning.ts';
import type { Arena, Body, BodyType, Gear, Menace, Spawn, World, ZoneType } from './state.ts';
import { advanceStrikes, ageStrikes } from './strikes.ts';
import type { Layout } from './types.ts';
import { ageZones, openHazard } from './zones.ts';

/** Hazards start this far apart in their cycles, so that a room's do not all go off together. */
const HAZARD_OFFSET_TICKS = Math.round(TICKS_PER_SECOND * 1.3);

export interface ArenaPlan {
  layout: Layout;
  luck: Stream;
  menace: Menace;
  waves: Spawn[][];
  hero: { type: BodyType; kit: Gear; health: number; at: Point };
}

export function newArena({ layout, luck, menace, waves, hero }: ArenaPlan): Arena {
  const at = layout.terrain.roomFor(hero.at, hero.type.radius);
  return {
    layout,
    menace,
    tick: 0,
    lastId: 1,
    luck,
    bodies: [newBody(1, at, { ...hero, health: Math.round(hero.health), team: HEROES })],
    shots: [],
    zones: [],
    strikes: [],
    pickups: [],
    arrivals: [],
    waves,
    calmUntil: 0,
    cleared: false,
    enemiesSummoned: 0,
    maxShots: MAX_SHOTS_OF_A_TEAM,
    coins: 0,
    resistancePercent: 0,
    droppedRules: 0,
    busiestTick: 0,
  };
}

/** Puts a zone on each hazard tile. It hurts both sides, unless it is given to one. */
export function placeHazards(world: World, type: ZoneType, team: Team = WILD): void {
  const { arena } = world;
  arena.layout.terrain.hazards.forEach((spot, index) => {
    openHazard(world, type, spot, index * HAZARD_OFFSET_TICKS, team);
  });
  world.queue.drain(arena.luck);
  dropSpentShots(world);
}

function age(world: World, body: Body): void {
  if (body.health === 0) return;
  if (body.safeTicks > 0) body.safeTicks--;
  if (body.stunTicks > 0) body.stunTicks--;
  if (body.lifeTicks > 0 && --body.lifeTicks === 0) body.health = 0;
  ageStatuses(world, body);
  if (!world.arena.cleared) pulseKit(world, body);
}

/**
 * One tick. `control` is the game's turn to steer the hero and to use whatever the hero can. A game that is not
 * seen from above gives its own way to `move` the bodies.
 */
export function stepArena(world: World, control: (hero: Body) => void, move = moveBodies): void {
  const { arena, queue } = world;
  const hero = heroOf(arena);
  const wasAlive = hero.health > 0;
  arena.tick++;
  queue.startTick();
  ageStrikes(world);
  if (arena.tick === 1 && !arena.cleared) raise(world, hero, 'roomStart', happening(hero));
  control(hero);
  queue.drain(arena.luck);

  for (const body of arena.bodies) think(world, body);
  move(world);
  ageZones(world);
  moveShots(world);
  advanceStrikes(world);
  for (const body of arena.bodies) age(world, body);
  movePickups(world);
  queue.drain(arena.luck);

  reap(world);
  advanceWaves(world);
  queue.drain(arena.luck);
  if (wasAlive && hero.health === 0) {
    die(world, hero);
    queue.drain(arena.luck);
  }
  dropSpentShots(world);
  arena.droppedRules += queue.dropped;
  arena.busiestTick = Math.max(arena.busiestTick, queue.fired);
  queue.endTick();
}
