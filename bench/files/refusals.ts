// The time and memory that it takes to refuse a hostile file.

import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { ReaderName } from './readers.ts';
import { fileOf, listOf, usualReplay } from './specimens.ts';

const MILLION = 1_000_000;

const bomb = () => gzipSync(Buffer.alloc(1000 * MILLION, ' '));
const nest = () => Buffer.from(`{"layers":${'['.repeat(3 * MILLION)}`);
const text = (data: unknown) => Buffer.from(JSON.stringify(data));
const keyed = (count: number, value: unknown) => Object.fromEntries(listOf(count, (at) => [`k${at}`, value]));

/** The checksum is checked last, so such a file is read to its end. */
function editedReplay(changes: object): Buffer {
  return fileOf('replay', { ...usualReplay(), ...changes }, 'wrong');
}

function exportEndingBadly(count: number): Buffer {
  const tape = { fivefold: 'record of inputs', version: 1, data: { inputs: [], hashes: [] } };
  return fileOf('export', { documents: { ...keyed(count, tape), last: { ...tape, data: 0 } } });
}

/** Those that start with "most" stay just within the limits, which is what costs most. */
const HOSTILE: Record<ReaderName, Record<string, () => Buffer>> = {
  replay: {
    bomb,
    nesting: () => gzipSync(nest()),
    billionTicks: () => fileOf('replay', { ...usualReplay(), tape: { inputs: [[1e9, 0]], hashes: [] } }),
    mostText: () => editedReplay({ setup: `€${'a'.repeat(31 * MILLION)}` }),
    mostObjects: () => editedReplay({ setup: listOf(0.98 * MILLION, () => ({})) }),
    mostKeys: () => editedReplay({ setup: listOf(17, () => keyed(57_000, 0)) }),
    mostInputs: () => editedReplay({ tape: { inputs: listOf(0.98 * MILLION, () => [1]), hashes: [] } }),
  },
  export: { bomb, mostRecords: () => exportEndingBadly(59_000) },
  pack: {
    nesting: nest,
    mostObjects: () => text({ weapons: listOf(330_000, () => ({})) }),
    mostNumbers: () => text({ weapons: listOf(499_000, () => 0) }),
    mostMistakes: () => Buffer.from(`{"weapons":[${'x,'.repeat(499_000)}]}`),
  },
  map: {
    nesting: nest,
    mostObjects: () => text({ layers: [{ type: 'objectgroup', objects: listOf(330_000, () => ({})) }] }),
    mostTiles: () => Buffer.from(`{"layers":[{"data":[${'0,'.repeat(49 * MILLION)}0]}]}`),
  },
  link: { long: () => Buffer.from('1.'.repeat(MILLION)) },
};

function refuse(reader: string, file: Buffer): { refusal: string; ms: number; megabytes: number } {
  const script = fileURLToPath(new URL('read-one.mjs', import.meta.url));
  const path = fileURLToPath(new URL('hostile-file', import.meta.url));
  writeFileSync(path, file);
  try {
    return JSON.parse(execFileSync(process.execPath, [script, reader, path], { encoding: 'utf8' }));
  } finally {
    rmSync(path);
  }
}

export function measureRefusals(): Record<string, { ms: number; megabytes: number }> {
  const cases = Object.entries(HOSTILE).flatMap(([reader, files]) =>
    Object.entries(files).map(([name, make]) => {
      const { refusal, ...cost } = refuse(reader, make());
      console.error(`  ${reader}.${name}: ${refusal.split('\n')[0]}`);
      return [`${reader}.${name}`, cost];
    }),
  );
  return Object.fromEntries(cases);
}
