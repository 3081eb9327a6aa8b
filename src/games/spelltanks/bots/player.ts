import { heroOf } from '../../../engine/arena/bodies.ts';
import { isWithin } from '../../../engine/arena/geometry.ts';
import { padFor } from '../../../engine/arena/pad.ts';
import { STILL } from '../../../engine/bots/courses.ts';
import { type Decision, holding } from '../../../engine/bots/holding.ts';
import { QUICKEST_DECISION_TICKS } from '../../../engine/bots/skill.ts';
import { walk, walkTo } from '../../../engine/bots/walking.ts';
import type { Bot } from '../../../engine/core/bot.ts';
import type { Content } from '../rules/content-types.ts';
import { doorAt, insideDoor, type Side, TOWARD } from '../rules/doors.ts';
import { USE } from '../rules/encounter.ts';
import { fixtureInReach } from '../rules/fixtures.ts';
import type { Row } from '../rules/gun/parts.ts';
import type { Command, Spelltanks, State } from '../rules/state.ts';
import { CENTRE, CIRCLE_RADIUS, DOOR_HALF_WIDTH } from '../rules/tuning.ts';
import { type Errand, errandOf } from './errands.ts';
import type { Gunsmith } from './gunsmiths.ts';
import { tryingOtherGuns } from './patience.ts';

export interface Character {
  fight(state: State): Decision;
  gunsmith: Gunsmith;
  /** It goes back to a spring once its health is below this. */
  thirstPercent: number;
}

function building(row: Row): Command {
  return { type: 'build', row: row.map((part) => part?.id ?? null) };
}

function driveThrough({ arena }: State, side: Side): Decision {
  const tank = heroOf(arena);
  const isLinedUp = [insideDoor(side), doorAt(side)].some((spot) =>
    isWithin(tank, spot, DOOR_HALF_WIDTH - tank.radius / 2),
  );
  return isLinedUp ? walk(TOWARD[side]) : walkTo(arena, insideDoor(side));
}

function useFixture(content: Content, state: State): Decision {
  if (!fixtureInReach(content, state)) return walkTo(state.arena, CENTRE);
  // The button must come up before it can be pressed again.
  return {
    pad: padFor({ move: STILL, aim: STILL, buttons: ~state.buttons & USE }),
    ticks: QUICKEST_DECISION_TICKS,
  };
}

function runErrand(content: Content, state: State, errand: Errand): Decision {
  const { arena } = state;
  if (errand.kind === 'leave') return driveThrough(state, errand.by);
  if (errand.kind === 'use') return useFixture(content, state);
  const isOutside = errand.kind === 'charge' && !isWithin(heroOf(arena), CENTRE, CIRCLE_RADIUS / 2);
  return isOutside ? walkTo(arena, CENTRE) : walk(STILL);
}

/** Plays a whole run: it fights, builds its gun, sees every room, and stops at the ending. */
export function playRun(content: Content, { fight, gunsmith, thirstPercent }: Character): Bot<Spelltanks> {
  /** A bot may take a run over, and then what the hero already has is not new. */
  let builtWith: { parts: number; places: number } | undefined;
  let pending: Command | undefined;
  const otherGun = tryingOtherGuns();

  const nextPad = holding((state: State): Decision => {
    const gun = otherGun(state);
    if (gun) pending = building(gun);
    if (!state.arena.cleared) return fight(state);
    if (gun) return walk(STILL);
    const errand = errandOf(content, state, thirstPercent);
    if (errand.kind === 'travel') pending = { type: 'travel', room: errand.room };
    return runErrand(content, state, errand);
  });

  /** It opens the editor in the lull before a wave, if it has anything new. */
  function rebuild(state: State): Command | undefined {
    const { arena, parts, row } = state;
    builtWith ??= { parts: parts.length, places: 0 };
    const isLull = !arena.cleared && arena.bodies.length === 1;
    if (!isLull || (parts.length === builtWith.parts && row.length === builtWith.places)) return undefined;
    const wanted = gunsmith.build(state, parts.slice(builtWith.parts));
    builtWith = { parts: parts.length, places: row.length };
    return wanted === row ? undefined : building(wanted);
  }

  return {
    decide(state) {
      const { choice } = state;
      if (choice?.kind === 'victory') return { type: 'finish' };
      if (choice) return { type: 'take', part: gunsmith.choose(state, choice.parts) };
      const command = pending ?? rebuild(state);
      pending = undefined;
      return command ?? nextPad(state);
    },
  };
}
