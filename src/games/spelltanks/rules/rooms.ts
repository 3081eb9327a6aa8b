// Going from room to room.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { bearing } from '../../../engine/arena/geometry.ts';
import { blankTally } from '../../../engine/arena/tally.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import type { Premise } from '../../../engine/core/game.ts';
import { openStream } from '../../../engine/core/random.ts';
import type { Content } from './content-types.ts';
import { insideDoor, type Side } from './doors.ts';
import { type Condition, startEncounter } from './encounter.ts';
import { withSlots } from './gun/parts.ts';
import { gatherLoot } from './loot.ts';
import { dungeonAt, planDungeon } from './map.ts';
import { type Journey, roomOf, type Spelltanks, type State, type Turn } from './state.ts';
import { CENTRE, SLOTS } from './tuning.ts';
import { menaceOf, wavesOf } from './waves.ts';

/** Where a tank that came by no door stands. */
const LANDING = { x: CENTRE.x, y: CENTRE.y + 3.5 * TILE };

export interface Entrance {
  by: Side | null;
  condition?: Condition;
  resistancePercent: number;
}

export function conditionOf({ arena }: State): Condition {
  const { health, wounds } = heroOf(arena);
  return { health, wounds };
}

export function enterRoom(
  content: Content,
  journey: Journey,
  { by, condition, resistancePercent }: Entrance,
): State {
  const room = roomOf(journey);
  const isFirstFight = journey.level === 0 && room.distance === 1;
  const plan = {
    ...menaceOf(content, journey),
    layout: room.layout,
    at: by ? insideDoor(by) : LANDING,
    luck: openStream(journey.seed, 'luck', journey.level, journey.at),
    waves: room.cleared ? [] : wavesOf(content, journey),
    hazard: isFirstFight ? undefined : dungeonAt(content, journey.level).hazard,
  };
  const arena = startEncounter(content, plan, journey.fittings, condition);
  const tank = heroOf(arena);
  const explored = journey.explored + (room.visited ? 0 : 1);
  tank.facing = bearing(tank, CENTRE);
  arena.resistancePercent = resistancePercent;
  room.visited = true;
  return {
    ...journey,
    explored,
    arena,
    buttons: 0,
    loot: [],
    clearedAt: 0,
    choice: null,
    slainBy: null,
    outcome: null,
  };
}

/** Whatever still lies on the floor comes too. */
export function moveTo(turn: Turn, place: Pick<Journey, 'level' | 'rooms' | 'at'>, by: Side | null): void {
  const { content, state } = turn;
  gatherLoot(turn);
  const { buttons, arena } = state;
  const isNew = !roomOf(place).visited;
  const entrance = { by, condition: conditionOf(state), resistancePercent: arena.resistancePercent };
  Object.assign(state, enterRoom(content, { ...state, ...place }, entrance), { buttons });
  turn.emit({ type: 'entered', by, isNew });
}

export function startRun(content: Content, { seed }: Premise<Spelltanks>): State {
  const journey: Journey = {
    seed,
    tick: 0,
    level: 0,
    rooms: planDungeon(content, seed, 0),
    at: 0,
    explored: 0,
    row: withSlots([content.firstProjectile], SLOTS.first),
    parts: [content.firstProjectile],
    fittings: [],
    hunts: [],
    tally: blankTally(),
    hasWon: false,
  };
  return enterRoom(content, journey, { by: null, resistancePercent: 0 });
}
