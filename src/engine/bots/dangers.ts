// What is about to hurt, as far as the screen shows it.

import { heroOf } from '../arena/bodies.ts';
import { FOES, HEROES } from '../arena/events.ts';
import { type Capsule, type Circle, gapTo, isWithin } from '../arena/geometry.ts';
import { type Arena, type Body, NOBODY, type Shot, STUCK, WAITING } from '../arena/state.ts';
import { tellOf } from '../arena/telegraphs.ts';
import { STOPS_SHOTS } from '../arena/terrain.ts';
import { cos, sin } from '../core/maths.ts';
import { rollInt, type Stream } from '../core/random.ts';
import type { Skill } from './skill.ts';

/** Nothing further from the hero than this can matter before the next few decisions. */
const HEEDED_REACH = 260;
/** How long a lane stays dangerous once its wind-up ends. */
const LANE_TICKS = 16;
/** Nearer to a muzzle than this, a shot arrives too soon to be dodged. */
const POINT_BLANK = 130;
const MUZZLE_RADIUS = 8;
/** A sightline is kept out of as far as its shot flies in this long. Past that, the shot itself can be dodged. */
const SIGHTLINE_TICKS = 40;
/** How much each kind is feared. A player cannot read damage off a telegraph, so nor does a bot. */
const HARM = { strike: 12, charge: 14, shot: 9, muzzle: 4, sightline: 7, zone: 6 };

/** Ground that hurts between two times, in ticks from now. */
export interface Patch extends Circle {
  alongX: number;
  alongY: number;
  length: number;
  from: number;
  until: number;
  harm: number;
}

/** A shot or a charger, which is taken to fly straight on. */
export interface Missile extends Circle {
  vx: number;
  vy: number;
  harm: number;
}

export interface Dangers {
  patches: Patch[];
  missiles: Missile[];
}

/** The straight flight that a shot is taken for, and the berth that it is given. */
export type Flight = Pick<Missile, 'vx' | 'vy' | 'radius'>;

/** What a player has learnt to read in one game, beyond what every arena shows. */
export interface Reading {
  /** The ways that a body's shots will leave when its wind-up ends, and their speeds in units a tick. */
  sightlinesOf(arena: Arena, body: Body): readonly { angle: number; speed: number }[];
  flightOf(shot: Shot): Flight;
}

export const FACE_VALUE: Reading = { sightlinesOf: () => [], flightOf: (shot) => shot };

/** Whether a danger has been noticed, given a number that tells it from others and how long it has shown. */
export type Eye = (identity: number, ageTicks: number) => boolean;

/** Which dangers it overlooks is drawn once, so that one stays overlooked for as long as it lasts. */
export function eyeOf({ reactionTicks, overlookPercent }: Skill, stream: Stream): Eye {
  const blindSpot = rollInt(stream, 0, 99);
  return (identity, ageTicks) =>
    ageTicks >= reactionTicks && (identity * 37 + blindSpot) % 100 >= overlookPercent;
}

function patchOf({ x, y, radius, angle, length }: Capsule, from: number, until: number, harm: number): Patch {
  return { x, y, radius, alongX: cos(angle), alongY: sin(angle), length, from, until, harm };
}

function noteShot(shot: Shot, reading: Reading, { missiles }: Dangers): void {
  const { x, y, leg } = shot;
  // One is not yet seen, and the other cannot be shaken off.
  if (leg === WAITING || (leg === STUCK && shot.targetId !== NOBODY)) return;
  const { radius, vx, vy } = leg === STUCK ? { radius: shot.radius, vx: 0, vy: 0 } : reading.flightOf(shot);
  missiles.push({ x, y, radius, vx, vy, harm: HARM.shot });
}

function noteSightlines(
  arena: Arena,
  body: Body,
  ticksLeft: number,
  reading: Reading,
  { patches }: Dangers,
): void {
  const { x, y } = body;
  const hero = heroOf(arena);
  for (const { angle, speed } of reading.sightlinesOf(arena, body)) {
    const reach = Math.max(POINT_BLANK, speed * SIGHTLINE_TICKS);
    const free = arena.layout.terrain.freeShare(x, y, cos(angle) * reach, sin(angle) * reach, STOPS_SHOTS);
    const line = { x, y, angle, radius: MUZZLE_RADIUS, length: reach * free };
    if (gapTo(line, hero) < POINT_BLANK)
      patches.push(patchOf(line, ticksLeft, ticksLeft + LANE_TICKS, HARM.sightline));
  }
}

function noteBody(arena: Arena, body: Body, notices: Eye, reading: Reading, dangers: Dangers): void {
  const { patches, missiles } = dangers;
  const { act, rush, x, y, radius } = body;
  if (rush && !rush.burrows) missiles.push({ x, y, radius, vx: rush.vx, vy: rush.vy, harm: HARM.charge });
  if (act?.stage !== 'windUp') return;
  const ageTicks = act.totalTicks - act.ticksLeft;
  const tell = notices(body.id + arena.tick - ageTicks, ageTicks) ? tellOf(arena, body) : undefined;
  if (!tell) return;
  const until = act.ticksLeft + LANE_TICKS;
  if (tell.lane) patches.push(patchOf(tell.lane, act.ticksLeft, until, HARM.charge));
  noteSightlines(arena, body, act.ticksLeft, reading, dangers);
  if (!isWithin(body, heroOf(arena), HEEDED_REACH)) return;
  for (const angle of tell.shotAngles) {
    const muzzle = { x, y, angle, radius: MUZZLE_RADIUS, length: POINT_BLANK };
    patches.push(patchOf(muzzle, act.ticksLeft, until, HARM.muzzle));
  }
}

export function dangersIn(arena: Arena, notices: Eye, reading = FACE_VALUE): Dangers {
  const hero = heroOf(arena);
  const dangers: Dangers = { patches: [], missiles: [] };
  for (const strike of arena.strikes) {
    const { origin, id, ticksLeft, totalTicks } = strike;
    if (origin.team === HEROES || !notices(id, totalTicks - ticksLeft)) continue;
    if (gapTo(strike, hero) < HEEDED_REACH)
      dangers.patches.push(patchOf(strike, ticksLeft, ticksLeft, HARM.strike));
  }
  for (const zone of arena.zones) {
    const { origin, x, y, radius } = zone;
    if (origin.team === HEROES || !isWithin(zone, hero, HEEDED_REACH)) continue;
    dangers.patches.push(
      patchOf({ x, y, radius, angle: 0, length: 0 }, LANE_TICKS / 2, LANE_TICKS, HARM.zone),
    );
  }
  for (const shot of arena.shots) {
    if (shot.team === HEROES || !isWithin(shot, hero, HEEDED_REACH)) continue;
    if (notices(shot.id, shot.ageTicks)) noteShot(shot, reading, dangers);
  }
  for (const body of arena.bodies) {
    if (body.team === FOES) noteBody(arena, body, notices, reading, dangers);
  }
  return dangers;
}
