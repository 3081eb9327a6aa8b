// Everything in an arena. Each kind of entity has one shape, with no optional field, to keep hot loops fast.

import type { Stream } from '../core/random.ts';
import type { Timers } from '../effects/firing.ts';
import type { Kit } from '../effects/kit.ts';
import type { RuleQueue } from '../effects/queue.ts';
import type { Stat } from '../effects/stats.ts';
import type { Lasting } from '../effects/statuses.ts';
import type { Handling } from './course.ts';
import type { ArenaEvent, PickupKind, Team } from './events.ts';
import type { Capsule, Circle, Point } from './geometry.ts';
import type { Grid } from './grid.ts';
import type { Holdable, Layout, TypeCatalogues, Types } from './types.ts';

export type StatusType = Types<Cue>['status'];
export type ZoneType = Types<Cue>['zone'];
export type ShotType = Types<Cue>['shot'];
export type BodyType = Types<Cue>['body'];
export type ArenaContent = TypeCatalogues<Cue>;
export type Gear = Kit<Holdable<Cue>>;

/** Ids start at 1, so this is the id of nothing. */
export const NOBODY = 0;

/** Who is behind something. It is never changed, so many things can share one. */
export interface Origin {
  team: Team;
  /** The body whose stats and rules apply. It may have died since. An ally's doings are its master's. */
  casterId: number;
  maker: string;
  source: string;
  tags: readonly string[];
  rank: number;
  /** Scales its damage. It is kept here so that a shot is no weaker for its shooter's death. */
  power: number;
}

export interface Status extends Lasting<StatusType> {
  origin: Origin;
}

export interface Zone extends Lasting<ZoneType>, Circle {
  id: number;
  origin: Origin;
  /** It moves with this body, and ends with it. */
  anchorId: number;
  /** It lies on a hazard tile, and lasts until the room is cleared. */
  isHazard: boolean;
  timers: Timers;
}

/** A move in progress. */
export interface Act {
  move: number;
  stage: 'windUp' | 'gap' | 'recover';
  ticksLeft: number;
  totalTicks: number;
  done: number;
}

/** A dash, a charge or a burrow: a straight run that nothing steers. */
export interface Rush {
  vx: number;
  vy: number;
  ticksLeft: number;
  damage: number;
  burrows: boolean;
  /** The ground that it set out to cover. A wall may turn it aside, but it does no damage off this. */
  lane: Capsule;
  crossed: number[];
}

export interface Body extends Circle {
  id: number;
  type: BodyType;
  team: Team;
  kit: Gear;
  masterId: number;
  power: number;
  rank: number;
  /** Where it was a tick ago, for drawing between ticks. */
  lastX: number;
  lastY: number;
  /** Where it wants to go, as a share of its speed. */
  wishX: number;
  wishY: number;
  vx: number;
  vy: number;
  pushX: number;
  pushY: number;
  facing: number;
  aimX: number;
  aimY: number;
  health: number;
  maxHealth: number;
  /** How far scratch health is below the maximum. */
  wounds: number;
  armour: number;
  /** How many more hits it takes without damage. */
  wards: number;
  energy: number;
  spareCoins: number;
  safeTicks: number;
  stunTicks: number;
  /** Until it vanishes; 0 if it never does. */
  lifeTicks: number;
  phase: number;
  targetId: number;
  nextMove: number;
  act: Act | null;
  rush: Rush | null;
  statuses: Status[];
  timers: Timers;
}

export const OUTWARD = 0;
export const HOVERING = 1;
export const RETURNING = 2;
export const SPENT = 3;
export const STUCK = 4;
/** It is a later shot of a burst, and is neither seen nor felt yet. */
export const WAITING = 5;

/** A shot with the spells on it. It is never changed, so the shots of a volley share its lists. */
export interface Recipe {
  type: ShotType;
  /** Their operations apply in order, and their rules are the shot's own. */
  spells: readonly Holdable<Cue>[];
  /** What its rules can cast. */
  payload: readonly Recipe[];
}

export interface Shot extends Circle, Recipe, Handling {
  id: number;
  /** Each of its pulses falls on a multiple of this, so it is not asked in between; 0 if it has none. */
  beatTicks: number;
  origin: Origin;
  team: Team;
  /** How many shots, each made by the one before, led to it. */
  generation: number;
  leg: typeof OUTWARD | typeof HOVERING | typeof RETURNING | typeof SPENT | typeof STUCK | typeof WAITING;
  /** In units a tick. One that is stuck or waiting keeps them, as the way it points. */
  vx: number;
  vy: number;
  ticksLeft: number;
  ageTicks: number;
  delayTicks: number;
  /** How often it has cast its payload. */
  casts: number;
  /** Whom it seeks, or is stuck in. */
  targetId: number;
  /** Whom it has hit on this leg. */
  struck: number[];
}

/** An area that is about to be hit. Until then it is the telegraph. */
export interface Strike extends Capsule {
  id: number;
  origin: Origin;
  look: string;
  damage: number;
  knock: number;
  ticksLeft: number;
  totalTicks: number;
  followId: number;
  /** It is called off if this body's wind-up is. It is nobody once that has ended. */
  tiedId: number;
  /** Where it was made from, for drawing something in flight. */
  fromX: number;
  fromY: number;
}

export interface Pickup extends Point {
  id: number;
  kind: PickupKind;
  amount: number;
  vx: number;
  vy: number;
  ageTicks: number;
}

export interface Spawn {
  type: BodyType;
  armoured: boolean;
}

/** An enemy whose coming is being telegraphed. */
export interface Arrival extends Spawn, Point {
  id: number;
  masterId: number;
  ticksLeft: number;
}

/** How hard a room's enemies are. */
export interface Menace {
  /** Scale their health and their damage. */
  vigour: number;
  power: number;
  /** Each of them holds this. */
  kit: Gear;
}

export interface Arena {
  layout: Layout;
  menace: Menace;
  tick: number;
  lastId: number;
  luck: Stream;
  /** In order of id. The hero is first, and stays even when dead. */
  bodies: [Body, ...Body[]];
  shots: Shot[];
  zones: Zone[];
  strikes: Strike[];
  pickups: Pickup[];
  arrivals: Arrival[];
  /** Those still to come. */
  waves: Spawn[][];
  /** No wave is called before this tick. */
  calmUntil: number;
  cleared: boolean;
  enemiesSummoned: number;
  /** For each team. */
  maxShots: number;
  coins: number;
  resistancePercent: number;
  /** Rules dropped for being over budget, and the most set off in one tick. */
  droppedRules: number;
  busiestTick: number;
}

/** Scratch space. It is refilled before each use, so it is no part of the state. */
export interface Grids {
  /** For what a shot hits and for what it seeks, by the team of the bodies in them. */
  hit: [Grid<Body>, Grid<Body>];
  seek: [Grid<Body>, Grid<Body>];
}

/** An arena while it is being played. */
export interface World {
  arena: Arena;
  content: ArenaContent;
  queue: RuleQueue<Cue>;
  grids: Grids;
  /** By team: those that are not spent. */
  liveShots: [number, number, number];
  /** Those that any zone of the content modifies. No other stat need look through the zones. */
  zoneStats: ReadonlySet<Stat>;
  emit(event: ArenaEvent): void;
  readonly tick: number;
  rolls(cue: Cue, percent: number): boolean;
}

/** What happened, to set a rule off or to make a stat matter. The point is where. */
export interface Happening extends Point {
  other: Body | undefined;
  tags: readonly string[];
  amount: number;
  critical: boolean;
}

/** The shot whose rule has been set off. */
export interface Flight {
  shot: Shot;
  /** The one that has the rule, unless the shot has it by nature. */
  spell: Holdable<Cue> | undefined;
  /** The way that it was going. */
  angle: number;
}

/** What a rule or a modifier sees. */
export interface Cue {
  world: World;
  origin: Origin;
  rank: number;
  /** The bearer. For a zone's or a shot's rules it is whoever the zone follows, or else the caster. */
  self: Body | undefined;
  holder: Status | Zone | undefined;
  event: Happening;
  /** The move whose actions these are. A rule's have none. */
  act: Act | undefined;
  flight: Flight | undefined;
}
