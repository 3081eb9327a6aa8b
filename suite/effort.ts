import { BOT_NAMES, type BotName } from '../src/engine/core/bot.ts';
import { FULL_RUN, sampleOrFull } from '../src/engine/testing/counts.ts';

/** How much of a game the shared tests play. */
export interface Effort {
  bots: readonly BotName[];
  /** For each bot. */
  seeds: number;
  /** A bot's run is cut short at this depth. The golden replays always play to the end. */
  lastDepth: number;
  /** About this many reloads or copies at most are spread over one run. */
  copiesInARun: number;
  sessions: number;
  /** For a game whose first room outlasts an ordinary session of random inputs. */
  longSessions: { count: number; inputsInASpell: number; reachDepth: number } | null;
}

const SHORT_RUNS: Effort = {
  bots: BOT_NAMES,
  seeds: sampleOrFull(3, 100),
  lastDepth: Number.POSITIVE_INFINITY,
  copiesInARun: Number.POSITIVE_INFINITY,
  sessions: sampleOrFull(40, 3000),
  longSessions: null,
};

/** For runs of tens of thousands of ticks. `reachDepth` should lie past a shop and a boss. */
function longRuns(reachDepth: number): Effort {
  return {
    bots: FULL_RUN ? BOT_NAMES : ['random', 'expert'],
    seeds: sampleOrFull(1, 20),
    lastDepth: sampleOrFull(reachDepth, Number.POSITIVE_INFINITY),
    copiesInARun: sampleOrFull(60, 500),
    sessions: sampleOrFull(20, 1000),
    longSessions: { count: sampleOrFull(2, 100), inputsInASpell: 3000, reachDepth },
  };
}

const EFFORTS: Record<string, Effort> = {
  xenocore: longRuns(9),
  spelltanks: longRuns(14),
  stillshot: longRuns(11),
  fold: {
    ...longRuns(2),
    seeds: sampleOrFull(1, 10),
    copiesInARun: sampleOrFull(30, 300),
    sessions: sampleOrFull(10, 500),
    longSessions: { count: sampleOrFull(2, 40), inputsInASpell: 1500, reachDepth: 2 },
  },
  // A tick of physics is dear, and a copy of it dearer. Random flailing would fill five minutes in the first level.
  getwithit: {
    ...longRuns(2),
    bots: FULL_RUN ? BOT_NAMES : ['expert'],
    seeds: sampleOrFull(1, 3),
    copiesInARun: sampleOrFull(10, 200),
    sessions: sampleOrFull(6, 300),
    longSessions: { count: sampleOrFull(3, 20), inputsInASpell: sampleOrFull(100, 1500), reachDepth: 2 },
  },
};

export function effortFor({ id }: { id: string }): Effort {
  return EFFORTS[id] ?? SHORT_RUNS;
}
