// npm run bench:guns [count]: finds the slowest of the tests' random guns, times its ticks, and watches its heap.

import { cpus } from 'node:os';
import { TICKS_PER_SECOND, ticksIn } from '../src/engine/core/game.ts';
import { sum } from '../src/engine/core/maths.ts';
import { codeOf } from '../src/games/spelltanks/rules/gun/link.ts';
import { RANDOM_GUNS, randomGun } from '../src/games/spelltanks/testing/random-guns.ts';
import { shipped } from '../src/games/spelltanks/testing/shipped.ts';
import { Siege } from '../src/games/spelltanks/testing/siege.ts';

const FRAME_MS = 1000 / TICKS_PER_SECOND;
const TARGET = { tickMs: FRAME_MS / 4, heapRatio: 1.25 };
const SEARCH_TICKS = ticksIn(5);
/** One timing of each gun is noisy, so this many of the slowest are timed again with care. */
const FINALISTS = 20;
/** Past the longest life of a shot, so that the room is as full as it will get. */
const FINAL_TICKS = ticksIn(15);
const REPEATS = 5;
const MINUTES = 10;

function siegeOf(number: number): Siege {
  return new Siege(shipped, randomGun(shipped, number), number);
}

/** Only the game's own step is on the clock. */
function timeTicks(number: number, ticks: number): number[] {
  const siege = siegeOf(number);
  return Array.from({ length: ticks }, () => {
    const pad = siege.prepare();
    const start = performance.now();
    siege.step(pad);
    return performance.now() - start;
  });
}

/** A run is deterministic, so the least time of each tick leaves out warm-up and whatever else the machine did. */
function leastTimes(number: number): number[] {
  const runs = Array.from({ length: REPEATS }, () => timeTicks(number, FINAL_TICKS));
  return Array.from({ length: FINAL_TICKS }, (_, tick) => Math.min(...runs.map((run) => run[tick] ?? 0)));
}

function percentile(times: readonly number[], percent: number): number {
  return times.toSorted((one, other) => one - other)[Math.ceil((times.length * percent) / 100) - 1] ?? 0;
}

function meanOf(times: readonly number[]): number {
  return sum(times, (ms) => ms) / times.length;
}

function slowestOf(count: number): { number: number; times: number[] }[] {
  const searched = Array.from({ length: count }, (_, number) => {
    // A pause of the machine's falls on a few ticks, and a slow gun on many.
    return { number, ms: percentile(timeTicks(number, SEARCH_TICKS), 90) };
  });
  const finalists = searched.sort((one, other) => other.ms - one.ms).slice(0, FINALISTS);
  return finalists
    .map(({ number }) => ({ number, times: leastTimes(number) }))
    .sort((one, other) => meanOf(other.times) - meanOf(one.times));
}

function heapsOf(number: number, collectGarbage: () => void): number[] {
  const siege = siegeOf(number);
  return Array.from({ length: MINUTES }, () => {
    for (let tick = 0; tick < ticksIn(60); tick++) siege.step();
    collectGarbage();
    return process.memoryUsage().heapUsed;
  });
}

function report(label: string, ms: number): void {
  console.log(`${label.padEnd(34)}${ms.toFixed(2)} ms, ${((ms / FRAME_MS) * 100).toFixed(1)}% of a frame`);
}

const count = Number(process.argv[2] ?? RANDOM_GUNS);
const collectGarbage = globalThis.gc;
const finalists = collectGarbage && Number.isInteger(count) ? slowestOf(Math.max(0, count)) : [];
const [slowest] = finalists;
if (!slowest || !collectGarbage) {
  console.error('Usage: npm run bench:guns [how many guns to search]');
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
console.log(`The slowest of ${count} guns is number ${slowest.number}:`);
console.log(codeOf(randomGun(shipped, slowest.number)));
const worstMs = Math.max(...finalists.flatMap(({ times }) => times));
report('Mean tick', meanOf(slowest.times));
report('99th percentile', percentile(slowest.times, 99));
report('Worst tick', percentile(slowest.times, 100));
report(`Worst tick of the ${finalists.length} slowest guns`, worstMs);

const [first = 0, ...later] = heapsOf(slowest.number, collectGarbage);
const ratios = [first, ...later].map((bytes) => bytes / first);
console.log(`Heap after each minute, over the first (${(first / 1e6).toFixed(1)} MB):`);
console.log(ratios.map((ratio) => ratio.toFixed(2)).join(' '));

const isMet = worstMs < TARGET.tickMs && Math.max(...ratios) < TARGET.heapRatio;
console.log(
  `${isMet ? 'Within' : 'Over'} the targets: ${TARGET.tickMs.toFixed(2)} ms and ${TARGET.heapRatio}.`,
);
process.exitCode = isMet ? 0 : 1;
