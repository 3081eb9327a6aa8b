import { openStream, type Range, rollIn, rollPercent } from '../../../engine/core/random.ts';
import type { Board } from './board.ts';
import type { Content } from './content.ts';
import type { Event } from './events.ts';
import type { Tile } from './grid.ts';
import type { Hero } from './hero.ts';

/** One hero on one board. It knows nothing of the run around it. */
export interface Encounter {
  content: Content;
  hero: Hero;
  board: Board;
  resistancePercent: number;
}

/** Every chance in a turn goes through here, so that a forecast can play the real rules with the luck fixed. */
export interface Luck {
  succeeds(percent: number): boolean;
  rollDice(tile: Tile, faces: Range): number;
}

/** An encounter while a command is being played on it. */
export interface Turn extends Encounter {
  luck: Luck;
  emit(event: Event): void;
  /** For a hero who heals by other rules: how much of some healing is restored. */
  mend?(healing: number): number;
}

export function luckOf(board: Board): Luck {
  return {
    succeeds: (percent) => percent > 0 && rollPercent(board.luck, percent),
    // Each dice has its own stream, so it rolls the same whenever and however it is hit.
    rollDice: (tile, faces) => rollIn(openStream(board.seed, 'dice', board.room, tile), faces),
  };
}
