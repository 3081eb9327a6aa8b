// Experts' runs, as long and as well armed as each game allows, up to half an hour.

import { type GameId, loadGame } from '../src/cli/games.ts';
import type { Arena } from '../src/engine/arena/state.ts';
import { type GameTypes, type Input, ticksIn } from '../src/engine/core/game.ts';
import { openStream } from '../src/engine/core/random.ts';
import { nthSeed } from '../src/engine/core/seed.ts';
import { Run } from '../src/engine/runs/run.ts';
import { arenaOf as arenaOfFold } from '../src/games/fold/rules/state.ts';
import type { State as Climbing } from '../src/games/getwithit/rules/state.ts';
import type { State as Driving } from '../src/games/spelltanks/rules/state.ts';
import { bestGearOf } from '../src/games/stillshot/bots/outfitting.ts';
import type { Content as StillshotContent } from '../src/games/stillshot/rules/content-types.ts';
import type { State as Shooting } from '../src/games/stillshot/rules/state.ts';
import type { State as Throwing } from '../src/games/xenocore/rules/state.ts';

const MOST_INPUTS = ticksIn(30 * 60);

interface Outing {
  runs: number;
  arenaOf(state: never): Arena;
  setupOf?(content: never, index: number): unknown;
  /** Chosen whenever it is offered, to keep the run going. */
  prolong?(run: Run): Input<GameTypes> | undefined;
}

function offered({ status }: Run, wanted: string) {
  return status.kind === 'choosing' ? status.options.find(({ type }) => type === wanted) : undefined;
}

export const OUTINGS = {
  xenocore: { runs: 20, arenaOf: ({ encounter }: Throwing) => encounter.arena },
  getwithit: {
    runs: 1,
    arenaOf: ({ climb }: Climbing) => climb.arena,
    // Each level takes a minute and a half, and is played again until it has had five.
    prolong: (run) =>
      run.progress.tick < run.progress.depth * ticksIn(300) ? offered(run, 'retry') : undefined,
  },
  spelltanks: { runs: 12, arenaOf: ({ arena }: Driving) => arena, prolong: (run) => offered(run, 'goOn') },
  stillshot: {
    runs: 12,
    arenaOf: ({ encounter }: Shooting) => encounter.arena,
    setupOf(content: StillshotContent, index: number) {
      const heroClass = content.classes.all[index % content.classes.all.length];
      return {
        course: content.chapters.at(-1)?.id,
        outfit: heroClass && bestGearOf(content, heroClass),
        day: null,
      };
    },
  },
  fold: { runs: 12, arenaOf: arenaOfFold },
} satisfies Partial<Record<GameId, Outing>>;

export type RealTimeId = keyof typeof OUTINGS;
export const REAL_TIME_IDS = Object.keys(OUTINGS) as RealTimeId[];

export interface LongRun {
  run: Run;
  inputs: Input<GameTypes>[];
  /** After each input: the things in the room, and the events that it caused. */
  loads: number[];
  shots: number[];
}

async function play(id: RealTimeId): Promise<LongRun[]> {
  const { game, autoplay } = await loadGame(id);
  const { runs, arenaOf, setupOf, prolong }: Outing = OUTINGS[id];
  const loaded = game.content.load();
  return Array.from({ length: runs }, (_, index) => {
    const seed = nthSeed('bench', index);
    const run = new Run(game, loaded, {
      seed,
      setup: setupOf?.(loaded.content as never, index) ?? autoplay.setup,
    });
    const newBot = () => autoplay.createBot('expert', loaded.content, openStream(seed, 'bot'));
    const long: LongRun = { run, inputs: [], loads: [], shots: [] };
    let bot = newBot();
    while (long.inputs.length < MOST_INPUTS && run.status.kind !== 'ended') {
      const prolonging = prolong?.(run);
      if (prolonging) bot = newBot();
      const input = prolonging ?? bot.decide(run.state);
      let events = 0;
      run.apply(input, () => events++);
      const { bodies, shots, zones, strikes, pickups } = arenaOf(run.state as never);
      long.inputs.push(input);
      long.shots.push(shots.length);
      long.loads.push(events + bodies.length + shots.length + zones.length + strikes.length + pickups.length);
    }
    return long;
  });
}

const played = new Map<RealTimeId, Promise<LongRun[]>>();

export function longRunsOf(id: RealTimeId): Promise<LongRun[]> {
  const runs = played.get(id) ?? play(id);
  played.set(id, runs);
  return runs;
}
