import type { GameTypes, Input } from './game.ts';
import type { Stream } from './random.ts';

export const BOT_NAMES = ['random', 'novice', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Reads only what a player could see, and acts only through inputs. */
export interface Bot<T extends GameTypes> {
  decide(state: T['state']): Input<T>;
}

/** How a game is played with nobody watching. */
export interface Autoplay<T extends GameTypes = GameTypes> {
  setup: T['setup'];
  /** A run that gains neither depth nor score for this many ticks has stalled. */
  stallTicks: number;
  /** The share of its health that a boss has left; 1 with none. A boss gives no score while it is worn down. */
  bossShareLeft?(state: T['state']): number;
  /** Makes a bot for one run. The stream is the bot's own. */
  createBot(name: BotName, content: T['content'], stream: Stream): Bot<T>;
}
