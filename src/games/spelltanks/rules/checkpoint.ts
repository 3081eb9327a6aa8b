// Ids and counters, from which a room starts afresh after the rules or the content have changed.

import * as z from 'zod';
import { save } from '../../../engine/arena/saving.ts';
import { tallySchema } from '../../../engine/arena/tally.ts';
import { parseAs } from '../../../engine/core/bad-input.ts';
import type { Premise } from '../../../engine/core/game.ts';
import { clamp } from '../../../engine/core/maths.ts';
import { openStream, pickOne } from '../../../engine/core/random.ts';
import type { Content, Fitting } from './content-types.ts';
import type { Condition } from './encounter.ts';
import { type Part, type Row, rowOf, sparesBeside, withSlots } from './gun/parts.ts';
import { planDungeon, type Room } from './map.ts';
import { conditionOf, enterRoom } from './rooms.ts';
import { levelField, MAX_ROOMS, whole } from './saving.ts';
import { type Hunt, huntSchema, type Journey, type Spelltanks, type State } from './state.ts';
import { MAX_FITTINGS, MAX_PARTS, SLOTS } from './tuning.ts';

const checkpointSchema = z.object({
  tick: whole,
  level: levelField,
  rooms: z
    .array(
      z.object({
        kind: z.string(),
        visited: z.boolean(),
        cleared: z.boolean(),
        used: z.boolean(),
        charge: z.int().min(-1),
      }),
    )
    .max(MAX_ROOMS),
  at: whole,
  explored: whole,
  row: z.array(z.string().nullable()).max(1 + SLOTS.most),
  parts: z.array(z.string()).max(MAX_PARTS),
  fittings: z.array(z.string()).max(MAX_FITTINGS),
  hunts: z.array(huntSchema),
  tally: tallySchema,
  hasWon: z.boolean(),
  condition: z.object({ health: z.number().min(0), wounds: z.number().min(0) }),
  resistancePercent: whole.max(100),
});
type Checkpoint = z.infer<typeof checkpointSchema>;

export function checkpoint(state: State): unknown {
  const { tick, level, at, explored, row, parts, fittings, hunts, tally, hasWon, arena } = state;
  const rooms = state.rooms.map(({ kind, visited, cleared, used, charge }) => ({
    kind,
    visited,
    cleared,
    used,
    charge,
  }));
  const journey = { tick, level, rooms, at, explored, row, parts, fittings, hunts, tally, hasWon };
  return save({ ...journey, condition: conditionOf(state), resistancePercent: arena.resistancePercent });
}

/** If the dungeon has a different plan now, it starts again from its first room. */
function placeOf(content: Content, seed: string, kept: Checkpoint): { rooms: Room[]; at: number } {
  const rooms = planDungeon(content, seed, kept.level);
  const isSame =
    rooms.length === kept.rooms.length && rooms.every(({ kind }, at) => kind === kept.rooms[at]?.kind);
  if (!isSame || !rooms[kept.at]) return { rooms, at: 0 };
  return { rooms: rooms.map((room, at) => ({ ...room, ...kept.rooms[at], kind: room.kind })), at: kept.at };
}

/** In place of a part that is gone comes a random spell. */
function partsOf(content: Content, seed: string, kept: Checkpoint, notices: Set<string>): Part[] {
  const stream = openStream(seed, 'refund');
  function refund(id: string): Part {
    const spell = pickOne(stream, content.spells);
    notices.add(`The part "${id}" is no longer in the game, so you have ${spell.name} for it.`);
    return spell;
  }
  const parts = kept.parts.map((id) => content.parts.find(id) ?? refund(id));
  const { firstProjectile } = content;
  return parts.includes(firstProjectile) ? parts : [firstProjectile, ...parts].slice(0, MAX_PARTS);
}

function fittingsOf(content: Content, kept: Checkpoint, notices: Set<string>): Fitting[] {
  return kept.fittings.flatMap((id) => {
    const fitting = content.fittings.find(id);
    if (!fitting) notices.add(`The fitting "${id}" is no longer in the game.`);
    return fitting ?? [];
  });
}

/** A renamed preset keeps its pity counter. */
function huntsOf({ presets }: Content, kept: Checkpoint): Hunt[] {
  return presets.all.flatMap((preset) => {
    const hunt = kept.hunts.find((candidate) => presets.find(candidate.preset) === preset);
    return hunt ? { ...hunt, preset: preset.id } : [];
  });
}

/** What the tank has lost since the checkpoint is lost by the rule for hits. */
function conditionAfter({ hero }: Content, { health, wounds }: Condition, healthAtMost: number): Condition {
  const left = Math.max(1, Math.min(health, healthAtMost));
  return { health: left, wounds: wounds + (Math.max(0, health - left) * hero.scratchPercent) / 100 };
}

function gunOf(content: Content, kept: Checkpoint, owned: readonly Part[]): Row {
  const places = kept.row.map((id) => (id === null ? null : (content.parts.find(id) ?? null)));
  const row = rowOf(places) ?? rowOf([content.firstProjectile, ...places.slice(1)]);
  return withSlots(
    row && sparesBeside(owned, row) ? row : [content.firstProjectile],
    clamp(places.length - 1, SLOTS.first, SLOTS.most),
  );
}

export function resume(
  content: Content,
  { seed }: Premise<Spelltanks>,
  saved: unknown,
  healthAtMost: number,
) {
  const kept = parseAs(checkpointSchema, saved, 'the checkpoint');
  const { tick, level, explored, tally, hasWon, resistancePercent } = kept;
  const notices = new Set<string>();
  const parts = partsOf(content, seed, kept, notices);
  const journey: Journey = {
    seed,
    tick,
    level,
    ...placeOf(content, seed, kept),
    explored,
    row: gunOf(content, kept, parts),
    parts,
    fittings: fittingsOf(content, kept, notices),
    hunts: huntsOf(content, kept),
    tally,
    hasWon,
  };
  const condition = conditionAfter(content, kept.condition, healthAtMost);
  const state = enterRoom(content, journey, { by: null, condition, resistancePercent });
  return { state, notices: [...notices] };
}
