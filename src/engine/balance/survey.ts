// Plays a run of a game in arenas, and keeps the figures that balancing needs.

import { bodyWithId } from '../arena/bodies.ts';
import { type ArenaEvent, HEROES } from '../arena/events.ts';
import type { Arena } from '../arena/state.ts';
import type { GameTypes } from '../core/game.ts';
import { type BotResult, type Simulation, simulate } from '../runs/simulate.ts';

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
}

export interface Whereabouts {
  /** Any number that tells this room from the run's others. */
  room: number;
  arena: Arena;
}

export interface Surveyor<T extends GameTypes> {
  whereabouts(state: T['state']): Whereabouts;
  /** Hears every event, for the game's own figures. */
  note?(state: T['state'], event: T['event']): void;
}

class FightLog {
  readonly fights: Fight[] = [];
  #bossArrivedAt = 0;

  /** A fight begins with its first wave. */
  note({ room, arena }: Whereabouts, event: ArenaEvent): void {
    if (event.type === 'wave' && this.fights.at(-1)?.room !== room)
      this.fights.push({ room, ticks: null, bossTicks: null, damageTaken: 0 });
    const fight = this.fights.at(-1);
    if (!fight) return;
    if (event.type === 'wave') {
      // A room that was cleared may call more.
      fight.ticks = null;
    } else if (event.type === 'cleared') {
      fight.ticks ??= arena.tick;
    } else if (event.type === 'spawned' && bodyWithId(arena, event.bodyId)?.type.boss) {
      this.#bossArrivedAt = arena.tick;
    } else if (event.type === 'died' && event.boss) {
      fight.bossTicks = arena.tick - this.#bossArrivedAt;
    } else if (event.type === 'hurt' && event.team === HEROES) {
      fight.damageTaken += event.amount;
    }
  }
}

/** The game must pass the arena's events on as they are, and give none of its own the same type. */
export function surveyRun<T extends GameTypes>(
  simulation: Simulation<T>,
  seed: string,
  surveyor: Surveyor<T>,
): { survey: Survey; finalState: T['state'] } {
  const log = new FightLog();
  let finalState!: T['state'];
  const result = simulate(simulation, seed, (state) => {
    finalState = state;
    return (event) => {
      log.note(surveyor.whereabouts(state), event as ArenaEvent);
      surveyor.note?.(state, event);
    };
  });
  return { survey: { ...result, fights: log.fights }, finalState };
}
