// What each part of the benchmark measures, as fields of the JSON.

import type { GameId } from '../src/cli/games.ts';
import { type Lab, SMALL } from './browser.ts';
import { measureGrowth } from './files/growth.ts';
import { measureRefusals } from './files/refusals.ts';
import { measureFrames } from './frames.ts';
import { measureHeap } from './heap.ts';
import { REAL_TIME_IDS, type RealTimeId } from './long-runs.ts';
import { measureRealTime } from './realtime.ts';
import { measureSeeks } from './seeks.ts';
import { measureStarts } from './starts.ts';

type Games = readonly GameId[];

async function forEachGame<Result>(games: Games, measure: (id: RealTimeId) => Promise<Result>) {
  const results: [string, Result][] = [];
  for (const id of REAL_TIME_IDS.filter((each) => games.includes(each)))
    results.push([id, await measure(id)]);
  return Object.fromEntries(results);
}

function fieldOf<Result>(results: Record<string, Result>, field: keyof Result) {
  return Object.fromEntries(Object.entries(results).map(([id, result]) => [id, result[field]]));
}

export const PARTS = {
  realtime: async (_: Lab, games: Games) => ({ realtime: await forEachGame(games, measureRealTime) }),

  async collision(lab: Lab) {
    const page = await lab.newPage(SMALL);
    await page.goto('collision.html');
    const collision = await page.evaluate(() => window.measureCollisions());
    await page.close();
    return { collision };
  },

  async frames(lab: Lab, games: Games) {
    const frames = await forEachGame(games, (id) => measureFrames(lab, id));
    return { frameMs: fieldOf(frames, 'p99Ms'), drawCalls: fieldOf(frames, 'drawCalls'), frames };
  },

  async heap(lab: Lab) {
    const heapMegabytes = await measureHeap(lab);
    const [first = Number.NaN] = heapMegabytes;
    return { heapGrowth: (heapMegabytes.at(-1) ?? first) / first, heapMegabytes };
  },

  starts: async (lab: Lab, games: Games) => ({ startMs: await measureStarts(lab, games) }),

  async seeks(lab: Lab, games: Games) {
    const seeks = await forEachGame(games, (id) => measureSeeks(lab, id));
    return { seekMs: fieldOf(seeks, 'worstMs'), seeks };
  },

  async files() {
    const refusals = measureRefusals();
    return {
      refusalMs: fieldOf(refusals, 'ms'),
      refusalMegabytes: fieldOf(refusals, 'megabytes'),
      ...measureGrowth(),
    };
  },
};

export type PartName = keyof typeof PARTS;
