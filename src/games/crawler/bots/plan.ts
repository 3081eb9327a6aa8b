import { clueAt, thingAt } from '../rules/board.ts';
import type { BoardCommand } from '../rules/commands.ts';
import type { Encounter } from '../rules/encounter.ts';
import { directionTo, type Tile } from '../rules/grid.ts';

export type Plan = BoardCommand | { type: 'walk'; path: Tile[] };

/** A kill, a wound, or a slot filled or emptied makes a player stop and think again. */
function situationOf({ hero }: Encounter): number[] {
  return [hero.tally.kills, hero.health, hero.gold, hero.bag.filter(Boolean).length];
}

/** A walk goes on while no mine is near and no blow is about to be struck. */
function isCalm({ board }: Encounter, next: Tile): boolean {
  return clueAt(board, board.heroTile) === 0 && thingAt(board, next)?.kind !== 'enemy';
}

/** Turns plans into commands. Thinking only when something happens is what makes long simulations quick. */
export function followPlans(think: (encounter: Encounter) => Plan): (encounter: Encounter) => BoardCommand {
  let path: Tile[] = [];
  let plannedIn: number[] = [];

  function stepOn({ board }: Encounter): BoardCommand | undefined {
    const next = path.shift();
    const direction = next === undefined ? undefined : directionTo(board.heroTile, next);
    return direction && { type: 'move', direction };
  }

  return (encounter) => {
    const situation = situationOf(encounter);
    const unchanged = situation.every((figure, index) => figure === plannedIn[index]);
    const [next] = path;
    const onward = next !== undefined && unchanged && isCalm(encounter, next) && stepOn(encounter);
    if (onward) return onward;

    const plan = think(encounter);
    plannedIn = situation;
    path = plan.type === 'walk' ? plan.path : [];
    const command = plan.type === 'walk' ? stepOn(encounter) : plan;
    if (!command) throw new Error('a walk must start beside the hero');
    return command;
  };
}
