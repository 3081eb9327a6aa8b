// How each bot builds its gun, and which part it takes from an offer.

import type { World } from '../../../engine/arena/state.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { least } from '../../../engine/core/maths.ts';
import { rollInt, type Stream } from '../../../engine/core/random.ts';
import type { Content } from '../rules/content-types.ts';
import { type Part, type Row, sparesBeside } from '../rules/gun/parts.ts';
import type { State } from '../rules/state.ts';
import { editsWith, rearrangementsOf, withPart } from './edits.ts';
import { estimateOf } from './estimate.ts';
import { previewOf, provenWorthOf } from './previews.ts';

export interface Gunsmith {
  /** The gun that it wants. `fresh` are the parts found since it was last asked. */
  build(state: State, fresh: readonly Part[]): Row;
  /** An index into the offer. */
  choose(state: State, offer: readonly Part[]): number;
}

/** A novice takes a part out again if the editor's figure falls below this share, and swaps for this much more. */
const PLAINLY = { worse: 0.7, better: 1.15 };
/** An expert bothers to try what it expects to be this much better. */
const PROMISING = 1.04;
const CANDIDATES_TRIED = 2;
const FURTHER_EDITS = 2;

function anyOf(stream: Stream): Gunsmith['choose'] {
  return (_, offer) => rollInt(stream, 0, offer.length - 1);
}

/** The first empty slot or, with none, any. A projectile goes first. */
function placeFor(stream: Stream, row: Row, part: Part): number {
  if (part.kind === 'projectile') return 0;
  return row.includes(null) ? row.indexOf(null) : rollInt(stream, 1, row.length - 1);
}

export function blindGunsmith(stream: Stream): Gunsmith {
  return {
    choose: anyOf(stream),
    build: ({ row }, fresh) =>
      fresh.reduce((gun, part) => withPart(gun, placeFor(stream, gun, part), part), row),
  };
}

/** It tries each find in one place, and never thinks about order, range or mana. */
export function carelessGunsmith(content: Content, stream: Stream): Gunsmith {
  function tryOut({ fittings }: State, row: Row, part: Part): Row {
    const place = placeFor(stream, row, part);
    const changed = withPart(row, place, part);
    const [before, after] = [previewOf(content, row, fittings), previewOf(content, changed, fittings)];
    if (after.healthPerSecond > before.healthPerSecond) return row;
    const needed = row[place] ? PLAINLY.better : PLAINLY.worse;
    return after.damagePerSecondToMark > before.damagePerSecondToMark * needed ? changed : row;
  }
  return {
    choose: anyOf(stream),
    build(state, fresh) {
      let row = fresh.reduce((gun, part) => tryOut(state, gun, part), state.row);
      const spells = (sparesBeside(state.parts, row) ?? []).filter(({ kind }) => kind === 'spell');
      const spare = row.includes(null)
        ? spells[rollInt(stream, 0, Math.max(0, spells.length - 1))]
        : undefined;
      if (spare) row = tryOut(state, row, spare);
      return row;
    },
  };
}

function ranked(world: World, rows: readonly Row[]): { row: Row; worth: number }[] {
  return rows.map((row) => ({ row, worth: estimateOf(world, row).worth })).sort((a, b) => b.worth - a.worth);
}

function sparesOf({ parts }: State, row: Row): Part[] {
  return [...new Set(sparesBeside(parts, row))];
}

/** The best few changes that bring in one of these parts, and what further changes make of the very best. */
function shortlist(world: World, state: State, parts: readonly Part[]): Row[] {
  const { row } = state;
  const needed = estimateOf(world, row).worth * PROMISING;
  const bests = parts.flatMap((part) => ranked(world, editsWith(row, part)).slice(0, 1));
  const promising = bests.filter(({ worth }) => worth > needed).sort((a, b) => b.worth - a.worth);
  for (let edit = 0; edit < FURTHER_EDITS && promising[0]; edit++) {
    const { row: best, worth } = promising[0];
    const edits = [
      ...sparesOf(state, best).flatMap((part) => editsWith(best, part)),
      ...rearrangementsOf(best),
    ];
    const [better] = ranked(world, edits);
    if (!better || better.worth <= worth * PROMISING) break;
    promising.unshift(better);
  }
  return promising.slice(0, CANDIDATES_TRIED).map((candidate) => candidate.row);
}

/** It reads its parts to draw up a shortlist, and lets the editor's preview settle it. */
export function carefulGunsmith(content: Content): Gunsmith {
  return {
    choose({ arena, row }, offer) {
      const world = worldOf(content, arena);
      const worths = offer.map((part) => ranked(world, editsWith(row, part))[0]?.worth ?? 0);
      return worths.indexOf(Math.max(...worths));
    },
    build(state, fresh) {
      const { arena, row, fittings } = state;
      const world = worldOf(content, arena);
      const spares = sparesOf(state, row);
      const candidates = shortlist(
        world,
        state,
        row.includes(null) ? spares : spares.filter((part) => fresh.includes(part)),
      );
      if (candidates.length === 0) return row;
      return least([row, ...candidates], (gun) => -provenWorthOf(content, world, gun, fittings)) ?? row;
    },
  };
}
