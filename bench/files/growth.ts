// What reading a good file costs, and how much more one of ten times its size does.

import { readFileSync } from 'node:fs';
import { percentile } from '../../src/engine/balance/figures.ts';
import { READERS } from './readers.ts';
import { fileOf, listOf, usualReplay } from './specimens.ts';

const ROUNDS = 9;
const USUAL = { tapes: 150, weapons: 40, rocks: 150 };

const text = (data: unknown) => Buffer.from(JSON.stringify(data, null, 2));

const GOOD_FILES = {
  replay(times: number) {
    const { tape, ...rest } = usualReplay();
    const repeated = <Item>(items: Item[]) => listOf(times, () => items).flat();
    return fileOf('replay', {
      ...rest,
      tape: { inputs: repeated(tape.inputs), hashes: repeated(tape.hashes) },
    });
  },
  export(times: number) {
    const { inputs, hashes } = usualReplay().tape;
    const data = { inputs: inputs.slice(0, 100), hashes: hashes.slice(0, 5) };
    const tapes = listOf(USUAL.tapes * times, (at) => [
      `xenocore/run/tape/${at}`,
      { fivefold: 'record of inputs', version: 1, data },
    ]);
    return fileOf('export', { documents: Object.fromEntries(tapes) });
  },
  pack(times: number) {
    const [weapon] = JSON.parse(readFileSync('src/games/crawler/content/weapons.json', 'utf8')).weapons;
    return text({ weapons: listOf(USUAL.weapons * times, (at) => ({ ...weapon, id: `bench:w${at}` })) });
  },
  map(times: number) {
    const map = JSON.parse(readFileSync('examples/maps/first-steps.tmj', 'utf8'));
    const objects = listOf(USUAL.rocks * times, (at) => {
      const place = { x: (at % 50) * 40, y: 1000 + Math.floor(at / 50) * 40 };
      return { id: 1000 + at, type: 'rock', width: 32, height: 32, ...place };
    });
    return text({ ...map, layers: [...map.layers, { type: 'objectgroup', name: 'More', objects }] });
  },
};

function millisecondsOf(action: () => unknown): number {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function measureGrowth() {
  const readingMs: Record<string, number> = {};
  const readingGrowth: Record<string, number> = {};
  for (const name of Object.keys(GOOD_FILES) as (keyof typeof GOOD_FILES)[]) {
    const [usual, tenfold] = [GOOD_FILES[name](1), GOOD_FILES[name](10)];
    // In turns, so that both meet the same noise.
    const rounds = listOf(ROUNDS, () => ({
      usual: millisecondsOf(() => READERS[name](usual)),
      tenfold: millisecondsOf(() => READERS[name](tenfold)),
    }));
    readingMs[name] = percentile(
      rounds.map((round) => round.usual),
      50,
    );
    readingGrowth[name] =
      percentile(
        rounds.map((round) => round.tenfold),
        50,
      ) / readingMs[name];
  }
  return { readingMs, readingGrowth };
}
