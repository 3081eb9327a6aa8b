// What is about to hurt, as far as the screen shows it.

import { heroOf } from '../arena/bodies.ts';
import { FOES, HEROES } from '../arena/events.ts';
import { type Capsule, type Circle, gapTo, isWithin } from '../arena/geometry.ts';
import type { Arena, Body } from '../arena/state.ts';
import { tellOf } from '../arena/telegraphs.ts';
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
/** How much each kind is feared. A player cannot read damage off a telegraph, so nor does a bot. */
const HARM = { strike: 12, charge: 14, shot: 9, muzzle: 4, zone: 6 };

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

function noteBody(arena: Arena, body: Body, notices: Eye, { patches, missiles }: Dangers): void {
  const { act, rush, x, y, radius } = body;
  if (rush && !rush.burrows) missiles.push({ x, y, radius, vx: rush.vx, vy: rush.vy, harm: HARM.charge });
  if (act?.stage !== 'windUp') return;
  const ageTicks = act.totalTicks - act.ticksLeft;
  const tell = notices(body.id + arena.tick - ageTicks, ageTicks) ? tellOf(arena, body) : undefined;
  if (!tell) return;
  const until = act.ticksLeft + LANE_TICKS;
  if (tell.lane) patches.push(patchOf(tell.lane, act.ticksLeft, until, HARM.charge));
  if (!isWithin(body, heroOf(arena), HEEDED_REACH)) return;
  for (const angle of tell.shotAngles) {
    const muzzle = { x, y, angle, radius: MUZZLE_RADIUS, length: POINT_BLANK };
    patches.push(patchOf(muzzle, act.ticksLeft, until, HARM.muzzle));
  }
}

export function dangersIn(arena: Arena, notices: Eye): Dangers {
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
    const { x, y, radius, vx, vy } = shot;
    if (notices(shot.id, shot.ageTicks)) dangers.missiles.push({ x, y, radius, vx, vy, harm: HARM.shot });
  }
  for (const body of arena.bodies) {
    if (body.team === FOES) noteBody(arena, body, notices, dangers);
  }
  return dangers;
}
