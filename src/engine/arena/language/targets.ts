// Whom an action is done to, where it happens, and which way it points.

import * as z from 'zod';
import { least } from '../../core/maths.ts';
import { rollFraction, takeOne } from '../../core/random.ts';
import { atRank, figureField, tagField } from '../../effects/amounts.ts';
import type { Voice } from '../../effects/vocabulary.ts';
import { figure, say, type Words } from '../../effects/words.ts';
import { bodyWithId, foesOf, isFoeOf, isFoundUnder } from '../bodies.ts';
import { lengthField } from '../definitions.ts';
import { bearing, distance, FULL_TURN, isWithin, type Point } from '../geometry.ts';
import { STEPS_FOR_A_DEED } from '../limits.ts';
import type { Body, Cue, Zone } from '../state.ts';
import { casterStat } from '../stats.ts';
import { lastingTagged, metres } from '../wording.ts';
import { foesInside } from '../zones.ts';

const crowdSchema = z
  .strictObject({
    foes: z.enum(['all', 'nearest', 'random']).describe('Which enemies of the caster.'),
    count: figureField(1, 24).default(1).describe('How many, of the nearest or at random.'),
    around: z
      .enum(['here', 'self', 'aim'])
      .default('here')
      .describe('The point that nearness is measured from.'),
    within: lengthField.optional().describe('How near. Area scales it.'),
    under: z.array(tagField).max(4).default([]).describe('Only those under all of these tags.'),
    preferNot: tagField.optional().describe('Those under this tag are chosen only if there are no others.'),
    others: z.boolean().default(false).describe('Leaves out the bearer and the other party.'),
  })
  .meta({ id: 'foes', description: "Some of the caster's enemies." });
type Crowd = z.output<typeof crowdSchema>;

export const zonesSchema = z
  .strictObject({
    zones: tagField.describe("The caster's zones with this tag."),
    touching: z.boolean().default(false).describe('Only those that cover where it happened.'),
    most: z.int().min(1).max(24).default(24).describe('Only so many, the newest.'),
  })
  .meta({ id: 'zones', description: "Some of the caster's zones." });
type Zones = z.output<typeof zonesSchema>;

const PARTIES = ['self', 'other', 'inside'] as const;

export const whoField = z.union([z.enum(PARTIES), crowdSchema]);
export type Who = z.output<typeof whoField>;

export const whereField = z.union([z.enum([...PARTIES, 'here', 'aim']), crowdSchema, zonesSchema]);
export type Where = z.output<typeof whereField>;

export const towardField = z
  .enum(['aim', 'other', 'nearest', 'onward', 'random'])
  .default('aim')
  .describe(
    "Toward the bearer's aim; the other party or, with none, the nearest enemy; the nearest enemy but that one; away from the bearer; or anywhere.",
  );

function aimOf({ self, event }: Cue): Point {
  return self ? { x: self.aimX, y: self.aimY } : event;
}

function centreOf(cue: Cue, { around }: Crowd): Point {
  if (around === 'aim') return aimOf(cue);
  return (around === 'self' && cue.self) || cue.event;
}

/** Nearest first, and the oldest of equals. Few are ever wanted, so picking each out is quicker than sorting. */
function nearestOf(foes: Body[], centre: Point, count: number): Body[] {
  const nearest: Body[] = [];
  while (nearest.length < count) {
    let best: Body | undefined;
    let bestGap = Number.POSITIVE_INFINITY;
    for (const foe of foes) {
      const gap = distance(centre, foe);
      if (gap >= bestGap || nearest.includes(foe)) continue;
      best = foe;
      bestGap = gap;
    }
    if (!best) break;
    nearest.push(best);
  }
  return nearest;
}

/** A volley with a field on each shot asks this a thousand times in a tick, so it is one loop, and makes one list. */
function foesFitting(cue: Cue, crowd: Crowd, centre: Point): Body[] {
  const { world, origin, self, event } = cue;
  const { within, others, under } = crowd;
  const reach = within === undefined ? Number.POSITIVE_INFINITY : casterStat(world, origin, 'area', within);
  const fitting: Body[] = [];
  for (const body of world.arena.bodies) {
    if (!isWithin(centre, body, reach + body.radius) || !isFoeOf(origin.team, body)) continue;
    if (others && (body === self || body === event.other)) continue;
    if (under.length === 0 || under.every((tag) => isFoundUnder(world, body, tag))) fitting.push(body);
  }
  return fitting;
}

function crowdOf(cue: Cue, crowd: Crowd): Body[] {
  const { arena } = cue.world;
  const { preferNot } = crowd;
  const centre = centreOf(cue, crowd);
  const fitting = foesFitting(cue, crowd, centre);
  const preferred = preferNot ? fitting.filter((body) => !isFoundUnder(cue.world, body, preferNot)) : fitting;
  const foes = preferred.length > 0 ? preferred : fitting;
  if (crowd.foes === 'all') return foes;
  const count = Math.min(foes.length, Math.floor(atRank(crowd.count, cue.rank)));
  if (crowd.foes === 'random') return Array.from({ length: count }, () => takeOne(arena.luck, foes));
  return nearestOf(foes, centre, count);
}

/** Looking through a list costs the tick steps, and so does whatever is then done to each one found. */
function search<Found>({ world: { queue } }: Cue, among: readonly Found[], find: () => Found[]): Found[] {
  if (!queue.affords(among.length)) return [];
  const found = find();
  return queue.affords(found.length * STEPS_FOR_A_DEED) ? found : [];
}

export function bodiesOf(cue: Cue, who: Who): Body[] {
  const { world, holder } = cue;
  if (typeof who === 'object') return search(cue, world.arena.bodies, () => crowdOf(cue, who));
  if (who === 'inside')
    return holder && 'radius' in holder
      ? search(cue, world.arena.bodies, () => foesInside(world, holder))
      : [];
  const body = who === 'self' ? cue.self : cue.event.other;
  return body ? [body] : [];
}

/** Oldest first. It looks from the end, since a trail asks for the zone that it has only just opened. */
function newest(zones: readonly Zone[], most: number, isWanted: (zone: Zone) => boolean): Zone[] {
  const found: Zone[] = [];
  for (let at = zones.length - 1; at >= 0 && found.length < most; at--) {
    const zone = zones[at];
    if (zone && isWanted(zone)) found.push(zone);
  }
  return found.reverse();
}

export function zonesOf(cue: Cue, { zones: tag, touching, most }: Zones): Zone[] {
  const { world, origin, event } = cue;
  const isWanted = (zone: Zone) =>
    zone.ticksLeft > 0 &&
    zone.origin.team === origin.team &&
    zone.type.tags.includes(tag) &&
    (!touching || isWithin(zone, event, zone.radius + (event.other?.radius ?? 0)));
  return search(cue, world.arena.zones, () => newest(world.arena.zones, most, isWanted));
}

/** A point, or a body or a zone standing for its centre. */
export type Place = Point | Body | Zone;

export function placesOf(cue: Cue, where: Where): Place[] {
  if (where === 'here') return [cue.holder && 'radius' in cue.holder ? cue.holder : cue.event];
  if (where === 'aim') return [aimOf(cue)];
  return typeof where === 'object' && 'zones' in where ? zonesOf(cue, where) : bodiesOf(cue, where);
}

export function bodyAt(place: Place): Body | undefined {
  return 'health' in place ? place : undefined;
}

/** How far a place reaches by itself: a zone's radius, and nothing for anything else. */
export function reachOf(place: Place): number {
  return 'anchorId' in place ? place.radius : 0;
}

export function angleOf(cue: Cue, from: Point, toward: z.output<typeof towardField>): number {
  const { arena } = cue.world;
  if (toward === 'aim') return bearing(from, aimOf(cue));
  const caster = bodyWithId(arena, cue.origin.casterId);
  if (toward === 'onward' && caster) return bearing(caster, from);
  const { other } = cue.event;
  if (toward === 'other' && other) return bearing(from, other);
  const seeks = toward === 'nearest' || toward === 'other';
  const others = seeks ? foesOf(arena, cue.origin.team).filter((foe) => foe !== other) : [];
  const nearest = least(others, (foe) => distance(from, foe));
  return nearest ? bearing(from, nearest) : rollFraction(arena.luck) * FULL_TURN;
}

function describeCrowd(crowd: Crowd, { rank }: Voice): Words {
  const count = Math.floor(atRank(crowd.count, rank));
  // If any rank shows the count then all do, so that a `text` finds each figure in the same place.
  const isOne = [crowd.count].flat().every((atSomeRank) => atSomeRank < 2);
  const other = crowd.others && 'other ';
  const enemies = count === 1 ? 'enemy' : 'enemies';
  const which = {
    all: say`every ${other}enemy`,
    nearest: isOne ? say`the nearest ${other}enemy` : say`the ${figure(count)} nearest ${other}${enemies}`,
    random: isOne ? say`a random ${other}enemy` : say`${figure(count)} random ${other}${enemies}`,
  }[crowd.foes];
  const under = crowd.under.flatMap(
    (tag, index) => say` ${index > 0 ? 'and' : 'under'} ${lastingTagged(tag)}`,
  );
  const within = crowd.within !== undefined && say` within ${metres(crowd.within)}`;
  return say`${which}${under}${within}${within && crowd.around === 'aim' && ' of your aim'}`;
}

export function describeTarget(where: Where, voice: Voice): Words {
  if (typeof where === 'object') {
    if (!('zones' in where)) return describeCrowd(where, voice);
    return say`${where.most === 1 ? 'the newest' : 'each'} ${lastingTagged(where.zones)} zone${where.touching && ' there'}`;
  }
  return [
    { self: voice.self, other: 'the enemy', inside: 'every enemy inside', here: '', aim: 'your aim' }[where],
  ];
}

/** " at your aim", or nothing for a place that goes without saying. */
export function describePlace(preposition: string, where: Where, voice: Voice): Words {
  return where === 'here' ? [] : say` ${preposition} ${describeTarget(where, voice)}`;
}
