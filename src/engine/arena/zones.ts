import { TICKS_PER_SECOND } from '../core/game.ts';

import { atRank } from '../effects/amounts.ts';
import { PULSE } from '../effects/language.ts';
import { STATS } from '../effects/stats.ts';
import { begin } from '../effects/statuses.ts';
import { lifeOf } from './afflict.ts';
import { bodyWithId, isFoeOf, nextId, passedTo } from './bodies.ts';
import { happening } from './cues.ts';
import type { Team } from './events.ts';
import { distance, lengthOf, type Point, touches } from './geometry.ts';
import { MAX_ZONES_OF_A_TEAM, STEPS_FOR_A_DEED } from './limits.ts';
import { raiseOnCaster, raiseOnZone } from './raise.ts';
import { eraseShots } from './shot-endings.ts';
import { type Arena, type Body, NOBODY, type Origin, type World, type Zone, type ZoneType } from './state.ts';
import { casterStat } from './stats.ts';

/** In units a tick: how fast a solid zone evicts what it has grown or appeared over. */
const EVICTION_SPEED = 9;

export function resize(zone: Zone, radius: number): void {
  zone.radius = Math.min(STATS.area.max ?? radius, radius);
}

function hasRoomForZone({ zones }: Arena, team: Team): boolean {
  if (zones.length < MAX_ZONES_OF_A_TEAM) return true;
  let count = 0;
  for (const { origin } of zones) if (origin.team === team) count++;
  return count < MAX_ZONES_OF_A_TEAM;
}

function addZone(
  world: World,
  type: ZoneType,
  origin: Origin,
  { x, y }: Point,
  anchorId: number,
): Zone | undefined {
  const { arena } = world;
  if (!hasRoomForZone(arena, origin.team)) return undefined;
  const { ticksLeft, ageTicks, pulseRate, stacks, stored } = begin(
    type,
    lifeOf(world, origin, type.seconds),
    casterStat(world, origin, 'pulseRate', 1),
  );
  // A trail opens dozens a second, and a literal is several times quicker to make than a copy.
  const zone: Zone = {
    type,
    ticksLeft,
    ageTicks,
    pulseRate,
    stacks,
    stored,
    x,
    y,
    radius: casterStat(world, origin, 'area', atRank(type.radius, origin.rank)),
    id: nextId(arena),
    origin,
    anchorId,
    isHazard: false,
    timers: {},
  };
  arena.zones.push(zone);
  world.emit({ type: 'zoneOpened', x, y, team: origin.team, look: type.look, radius: zone.radius });
  raiseOnZone(world, zone, 'start');
  raiseOnCaster(world, origin, 'afflict', happening(zone, type.tags, bodyWithId(arena, anchorId)));
  return zone;
}

/** A body carries one zone of a type at most: another only restarts its time. */
export function openZone(world: World, type: ZoneType, by: Origin, at: Point, anchorId = NOBODY): void {
  const { zones } = world.arena;
  if (!world.queue.affords(STEPS_FOR_A_DEED + zones.length)) return;
  const origin = passedTo(by, type);
  // Every shot of a volley may leave a trail in the same tick, so its kin are counted without making a list.
  let kin = 0;
  let oldest: Zone | undefined;
  let carried: Zone | undefined;
  for (const zone of zones) {
    if (zone.type !== type || zone.ticksLeft === 0 || zone.isHazard) continue;
    kin++;
    oldest ??= zone;
    if (anchorId !== NOBODY && zone.anchorId === anchorId) carried ??= zone;
  }
  if (carried) {
    carried.ticksLeft = Math.max(carried.ticksLeft, lifeOf(world, origin, type.seconds));
    if (origin.rank > carried.origin.rank) carried.origin = origin;
  } else if (addZone(world, type, origin, at, anchorId) && oldest && kin >= type.most) {
    oldest.ticksLeft = 0;
  }
}

export function openHazard(world: World, type: ZoneType, at: Point, ageTicks: number, team: Team): void {
  const { id: maker, name: source, tags } = type;
  const { power } = world.arena.menace;
  const zone = addZone(
    world,
    type,
    { team, casterId: NOBODY, maker, source, tags, rank: 0, power },
    at,
    NOBODY,
  );
  if (!zone) return;
  zone.isHazard = true;
  zone.ageTicks = ageTicks;
}

export function foesInside({ arena }: World, zone: Zone): Body[] {
  return arena.bodies.filter((body) => isFoeOf(zone.origin.team, body) && touches(zone, body));
}

/** Draws enemies in, or keeps them out. A charge is too fast to be pulled, but it breaks on a solid zone. */
function shift(world: World, zone: Zone): void {
  const { solid, pull } = zone.type;
  const pullSpeed = solid ? 0 : casterStat(world, zone.origin, 'pull', pull) / TICKS_PER_SECOND;
  for (const body of foesInside(world, zone)) {
    const gap = distance(zone, body);
    if (body.id === zone.anchorId || (body.rush && !solid) || (solid && body.type.boss)) continue;
    if (body.rush) body.rush.ticksLeft = 1;
    const outward = solid
      ? Math.min(EVICTION_SPEED + lengthOf(body.vx, body.vy), zone.radius + body.radius - gap)
      : -Math.min(gap, pullSpeed / body.type.weight);
    const alongX = gap === 0 ? 1 : (body.x - zone.x) / gap;
    const alongY = gap === 0 ? 0 : (body.y - zone.y) / gap;
    world.arena.layout.terrain.slide(body, alongX * outward, alongY * outward);
  }
  if (solid) eraseShots(world, zone.origin.team, zone);
}

export function ageZones(world: World): void {
  for (const zone of world.arena.zones) {
    if (zone.ticksLeft === 0) continue;
    const anchor = zone.anchorId === NOBODY ? zone : bodyWithId(world.arena, zone.anchorId);
    if (!zone.isHazard) zone.ticksLeft = anchor ? zone.ticksLeft - 1 : 0;
    zone.x = anchor?.x ?? zone.x;
    zone.y = anchor?.y ?? zone.y;
    zone.ageTicks++;
    resize(zone, zone.radius + zone.type.growth / TICKS_PER_SECOND);
    if (zone.type.solid || zone.type.pull > 0) shift(world, zone);
    raiseOnZone(world, zone, PULSE);
  }
}

export function endZone(world: World, zone: Zone): void {
  raiseOnZone(world, zone, 'end');
  const anchor = bodyWithId(world.arena, zone.anchorId);
  raiseOnCaster(world, zone.origin, 'fade', happening(zone, zone.type.tags, anchor, zone.stored));
}
