// The crawler's board, played by the Fold's hero.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { heal, loseHealth } from '../../../engine/arena/health.ts';
import * as crawler from '../../crawler/rules/public.ts';
import type { Content, Portal } from './content-types.ts';
import { refit, setOff, syncWalker, worldIn } from './hero.ts';
import type { Join } from './language.ts';
import { arenaOf, type State, type Turn } from './state.ts';
import { LEAST_DANGER_SHARE, SCORE } from './tuning.ts';

export function boardEncounterOf(content: Content, state: State): crawler.Encounter {
  const { walker: hero, board } = state;
  return { content: content.crawler, hero, board, resistancePercent: arenaOf(state).resistancePercent };
}

export function portalAt(
  content: Content,
  board: crawler.Board,
  tile: crawler.Tile | undefined,
): { portal: Portal; danger: number } | undefined {
  const thing = tile === undefined ? null : crawler.thingAt(board, tile);
  return thing?.kind === 'portal'
    ? { portal: content.portals.get(thing.id), danger: thing.value }
    : undefined;
}

export function dangerAfter(danger: number, weapon: crawler.Carried | null): number {
  return Math.max(Math.ceil(danger * LEAST_DANGER_SHARE), danger - (weapon?.value ?? 0));
}

/** What the build hears of a turn. Walking costs nothing, so only what is new counts. */
function joinOf(event: crawler.Event, isNewTile: boolean): [Join, number] | undefined {
  switch (event.type) {
    case 'stepped':
      return isNewTile ? ['explore', 0] : undefined;
    case 'sensed':
      return isNewTile ? ['sense', event.mines] : undefined;
    case 'took':
      return isNewTile ? ['loot', event.item.value] : undefined;
    case 'slain':
      return ['slay', event.worth];
    case 'drank':
      return ['drink', event.item.value];
    case 'bought':
      return ['purchase', 0];
    default:
      return undefined;
  }
}

/** The board's wounds and healing go through the body, and so follow the rules of scratch health. */
function crawlerTurnOf(turn: Turn, events: crawler.Event[]) {
  const { content, state } = turn;
  const world = worldIn({ ...turn, emit() {} });
  const hero = heroOf(world.arena);
  return {
    ...boardEncounterOf(content, state),
    luck: crawler.luckOf(state.board),
    emit(event: crawler.Event) {
      if (event.type === 'hurt') loseHealth(hero, Math.min(hero.health, event.amount));
      events.push(event);
    },
    mend(healing: number) {
      heal(world, hero, healing, hero);
      return Math.ceil(hero.health) - state.walker.health;
    },
  };
}

function tallyUp({ state }: Turn, event: crawler.Event): void {
  const { tally } = state;
  if (event.type === 'slain') {
    tally.kills++;
    tally.score += event.worth * SCORE.boardPoint;
  } else if (event.type === 'hurt') {
    tally.damageTaken += event.amount;
    state.slainBy = event.source.cause === 'mine' ? 'mine' : event.source.enemy;
  }
}

/** After anything that may have changed the hero while the board is in play. */
export function refreshBoard(turn: Turn): void {
  const events: crawler.Event[] = [];
  syncWalker(turn.content, turn.state);
  crawler.revealMines(crawlerTurnOf(turn, events));
  for (const event of events) turn.emit({ type: 'onBoard', event });
}

/** Returns false, having changed nothing, if the command cannot be played. */
export function playOnBoard(turn: Turn, command: crawler.BoardCommand): boolean {
  const { content, state, emit } = turn;
  const { board, walker } = state;
  const arena = arenaOf(state);
  if (crawler.refusalOf(boardEncounterOf(content, state), command)) return false;

  const events: crawler.Event[] = [];
  const goal = command.type === 'move' ? crawler.neighbour(board.heroTile, command.direction) : undefined;
  const isNewTile = goal !== undefined && !board.stood[goal];
  const { mend, ...plain } = crawlerTurnOf(turn, events);
  // A passive's health comes with the new kit, and must not be healed a second time.
  crawler.playCommand(crawler.takesTurn(command) ? { ...plain, mend } : plain, command);
  arena.coins = walker.gold;
  if (command.type === 'buy') refit(turn);
  if (crawler.takesTurn(command)) {
    state.tick++;
    arena.tick++;
  }

  for (const event of events) {
    tallyUp(turn, event);
    emit({ type: 'onBoard', event });
    const join = walker.health > 0 && joinOf(event, isNewTile);
    if (join) setOff(turn, ...join);
  }
  refreshBoard(turn);
  return true;
}
