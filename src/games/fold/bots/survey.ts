// Plays a run, and keeps the figures that balancing needs.

import { HEROES } from '../../../engine/arena/events.ts';
import type { Fight, Survey } from '../../../engine/balance/survey.ts';
import { fightsTable, type Groups, type Stretch } from '../../../engine/balance/tables.ts';
import type { BotName } from '../../../engine/core/bot.ts';
import type { LoadedContent } from '../../../engine/core/content.ts';
import { simulate } from '../../../engine/runs/simulate.ts';
import type { Content } from '../rules/content-types.ts';
import { fold } from '../rules/game.ts';
import { arenaOf, type FoldEvent, type State } from '../rules/state.ts';
import { PORTAL_WAYS, type PortalWay } from '../rules/tuning.ts';
import { autoplay } from './autoplay.ts';

// A survey knows a fight by a number. The hundreds are its floor, and the rest is its kind of portal or its boss's phase.
const FIRST_PHASE = 10;

export const portalRoom = (floor: number, way: PortalWay) => floor * 100 + PORTAL_WAYS.indexOf(way);
export const bossRoom = (floor: number, phase = 0) => floor * 100 + FIRST_PHASE + phase;

export interface FoldSurvey extends Survey {
  /** The ids of the cards offered and the enemies met. */
  seen: string[];
}

function note(fights: Fight[], state: State, event: FoldEvent): void {
  const { floor, trial, scene } = state;
  const fight = fights.at(-1);
  if (scene.way === 'board' || !trial) return;
  if (event.type === 'shifted') {
    const room = trial.kind === 'boss' ? bossRoom(floor, trial.phase) : portalRoom(floor, scene.way);
    fights.push({ room, ticks: null, bossTicks: null, damageTaken: 0 });
  } else if (fight && (event.type === 'trialWon' || event.type === 'retreated')) {
    fight.ticks = arenaOf(state).tick;
  } else if (fight && event.type === 'hurt' && event.team === HEROES) {
    fight.damageTaken += event.amount;
  }
}

export function survey(loaded: LoadedContent<Content>, bot: BotName, seed: string): FoldSurvey {
  const found = { fights: [] as Fight[], seen: [] as string[] };
  const result = simulate({ game: fold, loaded, bot, autoplay }, seed, (state) => {
    found.seen = state.tally.seen;
    return (event) => note(found.fights, state, event);
  });
  return { ...result, ...found };
}

/** A row for each kind of portal on each floor, and for each real-time phase of its boss. */
export function trialsTable({ floors, bosses }: Content, groups: Groups): string {
  const stretches = floors.flatMap(({ bosses: [first = ''] }, index): Stretch[] => {
    const floor = index + 1;
    const row = (label: string, room: number) => ({
      label: `${floor}, ${label}`,
      rooms: [room],
      isBoss: false,
    });
    const { phases } = bosses.get(first);
    return [
      ...PORTAL_WAYS.map((way) => row(way, portalRoom(floor, way))),
      ...phases.flatMap(({ way }, phase) =>
        way === 'board' ? [] : row(phases.length > 1 ? `boss, ${way}` : 'boss', bossRoom(floor, phase)),
      ),
    ];
  });
  return fightsTable(stretches, groups);
}
