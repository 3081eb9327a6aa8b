// The way through a run: board, portal, reward and board again, and then the shop, the boss and the next floor.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { heal, loseHealth } from '../../../engine/arena/health.ts';
import { gainCoins } from '../../../engine/arena/pickups.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { blankTally, noteSeen } from '../../../engine/arena/tally.ts';
import type { Premise } from '../../../engine/core/game.ts';
import * as crawler from '../../crawler/rules/public.ts';
import { withSlots } from '../../spelltanks/rules/public.ts';
import { dangerAfter, portalAt, refreshBoard } from './board.ts';
import { firstBuild, slotsOn } from './build.ts';
import type { Content } from './content-types.ts';
import { boardOf, boardOfBoss, bossOf, phaseOf } from './floors.ts';
import { type Condition, conditionLeaving, freshCondition, setOff, syncWalker, worldIn } from './hero.ts';
import { cardsOfBoss, cardsOfPortal, waresOf } from './offers.ts';
import { sceneFor, strike } from './scenes.ts';
import {
  arenaOf,
  type Command,
  type Fold,
  type Journey,
  type Offer,
  type State,
  type Trial,
  type Turn,
} from './state.ts';
import { RETREAT_SHARE, SCORE } from './tuning.ts';

export function stateAt(content: Content, journey: Journey, condition: Condition): State {
  const scene = sceneFor(content, journey, condition);
  const state = { ...journey, scene, lullTicks: null, offer: null, slainBy: null, outcome: null };
  syncWalker(content, state);
  return state;
}

export function startRun(content: Content, { seed }: Premise<Fold>): State {
  const journey: Journey = {
    ...{ seed, tick: 0, floor: 1, trial: null, scenes: 0, portalsClosed: 0, weaponsSpent: 0 },
    build: firstBuild(content, seed),
    walker: crawler.newHero(),
    board: boardOf(content, { seed, floor: 1 }),
    tally: blankTally(),
  };
  return stateAt(content, journey, freshCondition(content));
}

function shift(turn: Turn, trial: Trial | null, change: Partial<Condition> = {}): void {
  const { content, state } = turn;
  const condition = { ...conditionLeaving(content, state), ...change };
  strike(state.scene);
  Object.assign(state, stateAt(content, { ...state, trial, scenes: state.scenes + 1 }, condition));
  turn.emit({ type: 'shifted' });
  if (state.scene.way === 'board') refreshBoard(turn);
}

function present({ state, emit }: Turn, offer: Offer): void {
  const cards = offer.kind === 'cards' ? offer.cards : offer.wares.flatMap(({ card }) => card ?? []);
  for (const { type } of cards) noteSeen(state.tally, type.id);
  state.offer = offer;
  emit({ type: 'offered' });
}

export function enterPortal(turn: Turn, { direction, slot }: Extract<Command, { type: 'enter' }>): boolean {
  const { content, state } = turn;
  const { board, walker } = state;
  const tile = crawler.neighbour(board.heroTile, direction);
  const found = portalAt(content, board, tile);
  const weapon = slot === null ? null : crawler.inSlot(walker, slot);
  if (tile === undefined || !found || (slot !== null && !crawler.isWeapon(content.crawler, weapon, 'melee')))
    return false;
  if (slot !== null && weapon) {
    crawler.emptySlot(walker, slot);
    state.weaponsSpent++;
    turn.emit({ type: 'sacrificed', weapon });
    setOff(turn, 'sacrifice', weapon.value);
  }
  shift(turn, { kind: 'portal', tile, danger: dangerAfter(found.danger, weapon) });
  return true;
}

/** The hero comes out where the portal stood. */
function closePortal(turn: Turn, tile: crawler.Tile): void {
  const { board } = turn.state;
  board.things[tile] = null;
  board.heroTile = tile;
  board.stood[tile] = true;
  shift(turn, null);
}

export function faceBoss(turn: Turn, index: number): void {
  const { content, state } = turn;
  const phase = phaseOf(content, state, index);
  if (phase.way === 'board') state.board = boardOfBoss(content, state, phase);
  shift(turn, { kind: 'boss', phase: index });
}

function descend(turn: Turn): void {
  const { content, state } = turn;
  state.floor++;
  state.board = boardOf(content, state);
  state.build = { ...state.build, row: withSlots(state.build.row, slotsOn(content, state.floor)) };
  shift(turn, null, { wards: Number.POSITIVE_INFINITY });
  setOff(turn, 'descend');
  refreshBoard(turn);
}

/** Once a trial's reward has been taken. */
export function moveOn(turn: Turn): void {
  const { trial } = turn.state;
  if (trial?.kind === 'portal') closePortal(turn, trial.tile);
  else descend(turn);
}

function offerCards(turn: Turn, offer: Extract<Offer, { kind: 'cards' }>): void {
  if (offer.cards.length > 0) present(turn, offer);
  else moveOn(turn);
}

function rewardPortal(turn: Turn, tile: crawler.Tile): void {
  const { content, state } = turn;
  const prize = portalAt(content, state.board, tile)?.portal;
  const world = worldIn(turn);
  const gold = prize?.way === 'shaft' ? content.fold.shaftGold : content.fold.portalGold;
  const hero = heroOf(world.arena);
  gainCoins(world, statOf(world, hero, 'money', gold));
  heal(world, hero, content.fold.portalHealing, hero);
  state.portalsClosed++;
  state.tally.score += SCORE.portal;
  offerCards(turn, { kind: 'cards', cards: prize ? cardsOfPortal(content, state, tile, prize) : [] });
}

function endPhase(turn: Turn, index: number): void {
  const { content, state } = turn;
  const hero = heroOf(arenaOf(state));
  if (index + 1 < bossOf(content, state).phases.length) {
    state.tally.score += SCORE.phase;
    faceBoss(turn, index + 1);
    return;
  }
  state.tally.score += SCORE.boss;
  if (state.floor === content.floors.length) {
    state.outcome = 'won';
    turn.emit({ type: 'won' });
    return;
  }
  heal(worldIn(turn), hero, (hero.maxHealth * content.fold.bossHealPercent) / 100, hero);
  offerCards(turn, { kind: 'cards', cards: cardsOfBoss(content, state) });
}

/** The trial is won or, with none, the hero has gone through the floor's door. */
export function finishScene(turn: Turn): void {
  const { content, state } = turn;
  const { trial } = state;
  if (!trial) present(turn, { kind: 'shop', wares: waresOf(content, state) });
  else if (trial.kind === 'portal') rewardPortal(turn, trial.tile);
  else endPhase(turn, trial.phase);
}

/** No climb can end a run by being too hard. A portal closes and gives nothing, and a boss takes its toll. */
export function retreat(turn: Turn): boolean {
  const { state } = turn;
  const { scene, trial } = state;
  if (scene.way !== 'shaft' || !trial || state.lullTicks !== null) return false;
  turn.emit({ type: 'retreated' });
  if (trial.kind === 'portal') {
    closePortal(turn, trial.tile);
  } else {
    const hero = heroOf(scene.climb.arena);
    loseHealth(hero, Math.floor(hero.health * RETREAT_SHARE));
    endPhase(turn, trial.phase);
  }
  return true;
}
