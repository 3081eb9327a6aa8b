// A dungeon's rooms, on a grid. Rooms that share a side share a door. It depends on the seed alone.

import type { Point } from '../../../engine/arena/geometry.ts';
import { openStream, pickOne, type Stream, takeOne } from '../../../engine/core/random.ts';
import type { RoomKind } from './content-schema.ts';
import type { Content, Dungeon, Preset, RoomLayout } from './content-types.ts';
import { SIDES, type Side, TOWARD } from './doors.ts';
import { MAP_REACH } from './tuning.ts';

interface Cell extends Point {
  kind: RoomKind;
  /** How many doors it is from the first room. */
  distance: number;
}

export interface Room extends Cell {
  layout: RoomLayout;
  /** Who fights here, the most common first. The map shows them, so that a player can hunt. */
  presets: Preset[];
  visited: boolean;
  /** Its fight has been won. */
  cleared: boolean;
  /** What stands in its middle has been used or, for a circle, has paid. */
  used: boolean;
  /** The ticks spent inside its circle since that was lit; -1 until then. */
  charge: number;
}

const DOORS_THROUGH_A_ROOM = 2;

const LAYOUT_USES: Record<RoomKind, RoomLayout['use']> = {
  start: 'quiet',
  spring: 'quiet',
  fight: 'fight',
  forge: 'fight',
  circle: 'circle',
  boss: 'boss',
};

/** `level` counts dungeons from 0, and goes on counting in endless play. */
export function dungeonAt({ dungeons }: Content, level: number): Dungeon {
  const dungeon = dungeons[level % dungeons.length];
  if (!dungeon) throw new RangeError(`there is no dungeon ${level}`);
  return dungeon;
}

export function beyond<Place extends Point>(
  places: readonly Place[],
  from: Point,
  side: Side,
): Place | undefined {
  return places.find(({ x, y }) => x === from.x + TOWARD[side].x && y === from.y + TOWARD[side].y);
}

function neighboursOf(cells: readonly Cell[], spot: Point): Cell[] {
  return SIDES.flatMap((side) => beyond(cells, spot, side) ?? []);
}

function freeBeside(cells: readonly Cell[], from: Cell): Point[] {
  return SIDES.filter((side) => !beyond(cells, from, side))
    .map((side) => ({ x: from.x + TOWARD[side].x, y: from.y + TOWARD[side].y }))
    .filter(({ x, y }) => Math.abs(x) <= MAP_REACH.x && Math.abs(y) <= MAP_REACH.y);
}

/** A walk that never touches itself. One that corners itself starts again. */
function layPath(stream: Stream, kinds: readonly RoomKind[]): Cell[] {
  let last: Cell = { x: 0, y: 0, kind: 'start', distance: 0 };
  const cells = [last];
  for (const kind of kinds) {
    const spots = freeBeside(cells, last).filter((spot) => neighboursOf(cells, spot).length === 1);
    if (spots.length === 0) return layPath(stream, kinds);
    last = { ...pickOne(stream, spots), kind, distance: cells.length };
    cells.push(last);
  }
  return cells;
}

/** Nothing opens off the first room or the boss's, and a room that closes a loop is no short cut. */
function mayJoin(neighbours: readonly Cell[]): boolean {
  const distances = neighbours.map(({ distance }) => distance);
  const isShortCut = Math.max(...distances) - Math.min(...distances) > DOORS_THROUGH_A_ROOM;
  return !isShortCut && neighbours.every(({ kind }) => kind !== 'start' && kind !== 'boss');
}

/** Branches are dead ends where they can be. A plan with no place for one starts again. */
function layCells(stream: Stream, dungeon: Dungeon): Cell[] {
  const cells = layPath(stream, [...dungeon.path, 'boss']);
  for (const kind of dungeon.branches) {
    const spots = cells
      .flatMap((cell) => freeBeside(cells, cell))
      .filter((spot) => mayJoin(neighboursOf(cells, spot)));
    if (spots.length === 0) return layCells(stream, dungeon);
    const deadEnds = spots.filter((spot) => neighboursOf(cells, spot).length === 1);
    const spot = pickOne(stream, deadEnds.length > 0 ? deadEnds : spots);
    const nearest = Math.min(...neighboursOf(cells, spot).map(({ distance }) => distance));
    cells.push({ ...spot, kind, distance: nearest + 1 });
  }
  return cells;
}

/** Deals each of the options once before any comes again. */
function dealer<Option>(stream: Stream, options: readonly Option[]): () => Option {
  const left: Option[] = [];
  return () => {
    if (left.length === 0) left.push(...options);
    return takeOne(stream, left);
  };
}

function presetsFor(
  stream: Stream,
  dungeon: Dungeon,
  { kind, distance }: Cell,
  nextLead: () => Preset,
): Preset[] {
  if (kind === 'boss') return [dungeon.boss];
  if (LAYOUT_USES[kind] === 'quiet') return [];
  if (distance === 1) return dungeon.presets.slice(0, 1);
  const lead = nextLead();
  const others = dungeon.presets.filter((preset) => preset !== lead);
  const count = Math.min(others.length, kind === 'circle' || distance > 3 ? 2 : 1);
  return [lead, ...Array.from({ length: count }, () => takeOne(stream, others))];
}

/** The first room is first. */
export function planDungeon(content: Content, seed: string, level: number): Room[] {
  const dungeon = dungeonAt(content, level);
  const stream = openStream(seed, 'map', level);
  const cells = layCells(stream, dungeon);

  const nextLead = dealer(stream, dungeon.presets);
  const layoutsFor = (use: RoomLayout['use']) =>
    content.layouts.all.filter((layout) => layout.dungeon === dungeon.id && layout.use === use);
  const dealers = new Map<RoomLayout['use'], () => RoomLayout>();
  return cells.map((cell) => {
    const use = LAYOUT_USES[cell.kind];
    const nextLayout = dealers.get(use) ?? dealer(stream, layoutsFor(use));
    dealers.set(use, nextLayout);
    const presets = presetsFor(stream, dungeon, cell, nextLead);
    const cleared = use === 'quiet' || use === 'circle';
    return { ...cell, layout: nextLayout(), presets, visited: false, cleared, used: false, charge: -1 };
  });
}

/** A room is on the map once it has been seen through a door. */
export function isKnown(rooms: readonly Room[], room: Room): boolean {
  return room.visited || SIDES.some((side) => beyond(rooms, room, side)?.visited);
}
