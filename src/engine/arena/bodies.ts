import { ticksIn } from '../core/game.ts';
import { atRank } from '../effects/amounts.ts';
import { FOES, HEROES, type Team } from './events.ts';
import { type Point, touches } from './geometry.ts';
import { type Arena, type Body, type BodyType, type Gear, NOBODY, type Origin, type World } from './state.ts';

export interface Birth {
  type: BodyType;
  team: Team;
  kit: Gear;
  health: number;
  masterId?: number;
  power?: number;
  rank?: number;
}

export function newBody(id: number, { x, y }: Point, birth: Birth): Body {
  const { type, team, kit, health, masterId = NOBODY, power = 1, rank = 0 } = birth;
  const lifeSeconds = atRank(type.lifeSeconds, rank);
  return {
    x,
    y,
    radius: type.radius,
    id,
    type,
    team,
    kit,
    masterId,
    power,
    rank,
    lastX: x,
    lastY: y,
    wishX: 0,
    wishY: 0,
    vx: 0,
    vy: 0,
    pushX: 0,
    pushY: 0,
    facing: 0,
    aimX: x,
    aimY: y,
    health,
    maxHealth: health,
    wounds: 0,
    armour: 0,
    wards: 0,
    energy: 0,
    spareCoins: masterId === NOBODY ? type.spareCoins : 0,
    safeTicks: 0,
    stunTicks: 0,
    lifeTicks: lifeSeconds > 0 ? Math.max(1, ticksIn(lifeSeconds)) : 0,
    phase: 0,
    targetId: NOBODY,
    nextMove: 0,
    act: null,
    rush: null,
    statuses: [],
    timers: {},
  };
}

export function nextId(arena: Arena): number {
  return ++arena.lastId;
}

export function heroOf(arena: Arena): Body {
  return arena.bodies[0];
}

/** Where a body with each id, modulo this length, was last found. It is only a guess, so any arena can share it. */
const lastPlaces = new Int32Array(1024);

export function bodyWithId({ bodies }: Arena, id: number): Body | undefined {
  const guess = lastPlaces[id & (lastPlaces.length - 1)] ?? 0;
  return guess < bodies.length && bodies[guess]?.id === id ? bodies[guess] : searchFor(bodies, id);
}

function searchFor(bodies: readonly Body[], id: number): Body | undefined {
  let low = 0;
  let high = bodies.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const body = bodies[middle];
    if (!body || body.id === id) {
      lastPlaces[id & (lastPlaces.length - 1)] = middle;
      return body;
    }
    if (body.id < id) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}

/** The hero's helpers fight, but nothing can touch them. */
export function isAlly(body: Body): boolean {
  return body.team === HEROES && body.masterId !== NOBODY;
}

/** Alive, above ground and solid. */
export function isTouchable(body: Body): boolean {
  return body.health > 0 && !body.rush?.burrows && !isAlly(body);
}

export function isFoeOf(team: Team, body: Body): boolean {
  return body.team !== team && isTouchable(body);
}

export function foesOf(arena: Arena, team: Team): Body[] {
  return arena.bodies.filter((body) => isFoeOf(team, body));
}

export function livingEnemies(arena: Arena): Body[] {
  return arena.bodies.filter(({ team, health }) => team === FOES && health > 0);
}

/** Whether it has a status with the tag, or touches a zone with it. */
export function isUnder(arena: Arena, body: Body, tag: string): boolean {
  for (const status of body.statuses) {
    if (status.type.tags.includes(tag)) return true;
  }
  for (const zone of arena.zones) {
    if (zone.type.tags.includes(tag) && touches(zone, body)) return true;
  }
  return false;
}

/** The same, for an effect. A tick that is past its strain finds nobody under anything. */
export function isFoundUnder({ arena, queue }: World, body: Body, tag: string): boolean {
  return queue.strain.bears(1 + body.statuses.length + arena.zones.length) && isUnder(arena, body, tag);
}

/** What a body does by itself, or through something that it holds. */
export function originOf(body: Body, source = body.type.name, rank = body.rank): Origin {
  const { team, type, power } = body;
  return {
    team,
    casterId: isAlly(body) ? body.masterId : body.id,
    maker: type.id,
    source,
    tags: type.tags,
    rank,
    power,
  };
}

/** The origin of a status, a zone or a shot, given that of whatever made it. */
export function passedTo(origin: Origin, { name, tags }: { name: string; tags: readonly string[] }): Origin {
  const { team, casterId, maker, rank, power } = origin;
  return { team, casterId, maker, source: name, tags, rank, power };
}
