// What a game tells a balance report.

import { type ArenaEvent, HEROES } from '../arena/events.ts';
import type { GameTypes } from '../core/game.ts';
import type { Logbook } from './logbook.ts';

export interface Named {
  id: string;
  name: string;
}

/** One thing about a run's setup that can be chosen by name, such as its class. */
export interface Dial<T extends GameTypes> {
  settings(content: T['content']): readonly Named[];
  turn(content: T['content'], setup: T['setup'], settingId: string): T['setup'];
}

/** How an upgrade is judged: by the depth that its takers reach or, where depth says little, by their wins. */
export type Yardstick = 'depth' | 'wins';

export interface Observer<T extends GameTypes = GameTypes> {
  /** What its depth counts. */
  unit: 'room' | 'level' | 'floor';
  yardstick: Yardstick;
  /** By the name that the command line knows each by. They are turned in this order. */
  dials: Record<string, Dial<T>>;
  /** All that a run may be offered. */
  upgrades(content: T['content']): readonly Named[];
  /** Called as a run starts. Returns what hears its events, which must not change the state. */
  watch(content: T['content'], state: T['state'], log: Logbook): { hear(event: T['event']): void };
}

/** Notes a blow in an arena, and lets any other event pass. */
export function noteBlow(log: Logbook, event: ArenaEvent | { type: string }): void {
  if (!isHurt(event)) return;
  if (event.team === HEROES) log.suffered(event.maker, event.amount);
  else if (event.by === HEROES) log.dealt(event.source, event.amount);
}

function isHurt(event: { type: string }): event is Extract<ArenaEvent, { type: 'hurt' }> {
  return event.type === 'hurt';
}
