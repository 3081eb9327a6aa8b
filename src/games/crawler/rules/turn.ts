import { clueAt, isDoorLocked, thingAt } from './board.ts';
import { archersShoot, attack, castFireball, fireRangedWeapons } from './combat.ts';
import type { BoardCommand } from './commands.ts';
import type { Turn } from './encounter.ts';
import { type Direction, neighbour, type Tile } from './grid.ts';
import { healForKills, healHero, loseHealth } from './health.ts';
import { emptySlot, healingOf, inSlot, wieldedWeapon } from './hero.ts';
import { buyPassive, discard, openPouches, pickUp, takeInto } from './loot.ts';

export type TurnCommand = Extract<BoardCommand, { type: 'move' | 'use' }>;

/** Moving, attacking, drinking and casting take a turn. Everything else is free. */
export function takesTurn(command: BoardCommand): command is TurnCommand {
  return command.type === 'move' || command.type === 'use';
}

function stepOnto(turn: Turn, tile: Tile): void {
  const { hero, board, emit } = turn;
  emit({ type: 'stepped', from: board.heroTile, to: tile });
  board.heroTile = tile;
  board.flags = board.flags.filter((flag) => flag !== tile);
  if (board.mines.includes(tile)) {
    emit({ type: 'exploded', tile });
    loseHealth(turn, hero.health, { cause: 'mine' });
    return;
  }
  board.stood[tile] = true;
  const mines = clueAt(board, tile);
  if (mines) emit({ type: 'sensed', tile, mines });
  pickUp(turn);
}

function move(turn: Turn, direction: Direction): void {
  const tile = neighbour(turn.board.heroTile, direction);
  if (tile === undefined) return;
  const thing = thingAt(turn.board, tile);
  if (thing?.kind === 'enemy') attack(turn, { tile, enemy: thing });
  if (turn.hero.health > 0) stepOnto(turn, tile);
  if (thing?.kind === 'door') {
    openPouches(turn);
    turn.emit({ type: 'left' });
  }
}

function use(turn: Turn, slot: number): void {
  const item = inSlot(turn.hero, slot);
  emptySlot(turn.hero, slot);
  if (item?.kind === 'fireball') castFireball(turn, item);
  if (item?.kind === 'potion') {
    turn.emit({ type: 'drank', item });
    healHero(turn, healingOf(turn.content, turn.hero, item));
  }
}

/** The hero acts, ranged weapons shoot, deaths resolve, a living archer shoots, and the door updates. */
function playTurn(turn: Turn, command: TurnCommand): void {
  const { hero, board, emit } = turn;
  const killsBefore = hero.tally.kills;
  if (command.type === 'move') move(turn, command.direction);
  else use(turn, command.slot);
  fireRangedWeapons(turn);
  if (hero.health === 0) return;

  const kills = hero.tally.kills - killsBefore;
  if (kills > 0) healForKills(turn, kills);
  archersShoot(turn);
  if (kills > 0 && !isDoorLocked(board)) emit({ type: 'unlocked' });
}

function toggleFlag({ board, emit }: Turn, tile: Tile): void {
  const raised = !board.flags.includes(tile);
  board.flags = raised ? [...board.flags, tile] : board.flags.filter((flag) => flag !== tile);
  emit({ type: 'flagged', tile, raised });
}

/** Plays a command that `refusalOf` allows. */
export function playCommand(turn: Turn, command: BoardCommand): void {
  const { content, hero, emit } = turn;
  switch (command.type) {
    case 'move':
    case 'use':
      playTurn(turn, command);
      break;
    case 'wield':
      hero.grip = command.grip;
      emit({ type: 'wielded', weapon: wieldedWeapon(content, hero) });
      break;
    case 'discard':
      discard(turn, command.slot);
      break;
    case 'swap':
      takeInto(turn, command.slot);
      break;
    case 'buy':
      buyPassive(turn, command.replace);
      break;
    case 'flag':
      toggleFlag(turn, command.tile);
      break;
  }
  // A slot may have come free under a hero who stands on an item.
  if (hero.health > 0) pickUp(turn);
}
