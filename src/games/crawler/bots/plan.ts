import { clueAt, thingAt } from '../rules/board.ts';
import type { BoardCommand } from '../rules/commands.ts';
import type { Encounter } from '../rules/encounter.ts';
import { directionTo, type Tile } from '../rules/grid.ts';
import { wieldedSlot } from '../rules/hero.ts';
import { isWeapon } from '../rules/things.ts';

interface Walk {
  type: 'walk';
  path: Tile[];
  /** What to attack with, if the walk is meant to end in an attack. */
  strikeWith?: number | 'hands';
}

export type Plan = BoardCommand | Walk;

/** A kill, a wound, or a slot filled or emptied makes a player stop and think again. */
function situationOf({ hero }: Encounter): number[] {
  let held = 0;
  for (const item of hero.bag) held += item ? 1 : 0;
  return [hero.tally.kills, hero.health, hero.gold, held];
}

/** A walk goes on while no mine is near. It ends in its attack unless arrows have been changing the odds. */
function mayGoOn({ content, hero, board }: Encounter, { path: [next], strikeWith }: Walk): boolean {
  // An undo can take the hero off the path.
  if (next === undefined || !directionTo(board.heroTile, next)) return false;
  if (clueAt(board, board.heroTile) !== 0) return false;
  if (thingAt(board, next)?.kind !== 'enemy') return true;
  return strikeWith !== undefined && !hero.bag.some((item) => isWeapon(content, item, 'ranged'));
}

function advance({ content, hero, board }: Encounter, { path, strikeWith }: Walk): BoardCommand {
  if (
    path.length === 1 &&
    strikeWith !== undefined &&
    strikeWith !== (wieldedSlot(content, hero) ?? 'hands')
  ) {
    return { type: 'wield', grip: strikeWith };
  }
  const direction = directionTo(board.heroTile, path.shift() ?? board.heroTile);
  if (!direction) throw new Error('a walk must go on from beside the hero');
  return { type: 'move', direction };
}

/** Turns plans into commands. Thinking only when something happens is what makes long simulations quick. */
export function followPlans(think: (encounter: Encounter) => Plan): (encounter: Encounter) => BoardCommand {
  let plan: Plan | undefined;
  let plannedIn: number[] = [];

  return (encounter) => {
    const situation = situationOf(encounter);
    const unchanged = situation.every((figure, index) => figure === plannedIn[index]);
    if (plan?.type !== 'walk' || !unchanged || !mayGoOn(encounter, plan)) plan = think(encounter);
    plannedIn = situation;
    return plan.type === 'walk' ? advance(encounter, plan) : plan;
  };
}
