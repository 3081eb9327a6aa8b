// Plays a run, and keeps the figures that balancing needs.

import { bodyWithId } from '../../../engine/arena/bodies.ts';
import { HEROES } from '../../../engine/arena/events.ts';
import type { Autoplay, BotName } from '../../../engine/core/bot.ts';
import type { LoadedContent } from '../../../engine/core/content.ts';
import { type BotResult, simulate } from '../../../engine/runs/simulate.ts';
import type { Content } from '../rules/content-types.ts';
import type { XenocoreEvent } from '../rules/events.ts';
import { xenocore } from '../rules/game.ts';
import type { State, Tally, Xenocore } from '../rules/state.ts';
import { autoplay, createExpert } from './autoplay.ts';

export interface Fight {
  room: number;
  /** From the door to the last kill. Null if the hero fell here. */
  ticks: number | null;
  /** From the boss's arrival to its death. */
  bossTicks: number | null;
  damageTaken: number;
}

export interface Survey extends BotResult {
  fights: Fight[];
  /** The ids of the upgrades offered and the enemies met. */
  seen: string[];
  /** The ids of the upgrades taken, and the room of each. */
  taken: { id: string; room: number }[];
  damageDealt: Tally['damageDealt'];
  /** By the id of the enemy or the hazard. */
  damageTaken: Map<string, number>;
}

class Notebook {
  readonly fights: Fight[] = [];
  readonly taken: Survey['taken'] = [];
  readonly damageTaken = new Map<string, number>();
  #bossArrivedAt = 0;

  note({ room, encounter: { arena } }: State, event: XenocoreEvent): void {
    if (event.type === 'wave' && this.fights.at(-1)?.room !== room)
      this.fights.push({ room, ticks: null, bossTicks: null, damageTaken: 0 });
    const fight = this.fights.at(-1);
    if (!fight) return;
    if (event.type === 'taken') {
      this.taken.push({ id: event.upgrade, room });
    } else if (event.type === 'cleared') {
      fight.ticks = arena.tick;
    } else if (event.type === 'spawned' && bodyWithId(arena, event.bodyId)?.type.boss) {
      this.#bossArrivedAt = arena.tick;
    } else if (event.type === 'died' && event.boss) {
      fight.bossTicks = arena.tick - this.#bossArrivedAt;
    } else if (event.type === 'hurt' && event.team === HEROES) {
      fight.damageTaken += event.amount;
      this.damageTaken.set(event.maker, (this.damageTaken.get(event.maker) ?? 0) + event.amount);
    }
  }
}

/** With a `favourite`, the id of an element, the bot is an expert who prefers it. */
export function survey(
  loaded: LoadedContent<Content>,
  bot: BotName,
  seed: string,
  favourite?: string,
): Survey {
  const state = xenocore.start(loaded.content, { seed, setup: autoplay.setup });
  const notebook = new Notebook();
  const favouring: Autoplay<Xenocore> = {
    ...autoplay,
    createBot: (_, content, stream) => createExpert(content, stream, favourite),
  };
  const game = { ...xenocore, start: () => state };
  const simulation = { game, loaded, bot, autoplay: favourite ? favouring : autoplay };
  const result = simulate(simulation, seed, (event) => notebook.note(state, event));
  const { fights, taken, damageTaken } = notebook;
  return {
    ...result,
    fights,
    taken,
    damageTaken,
    seen: state.tally.seen,
    damageDealt: state.tally.damageDealt,
  };
}
