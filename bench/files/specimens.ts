import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { hashData } from '../../src/engine/core/hash.ts';
import type { Replay } from '../../src/engine/runs/replay.ts';

/** A whole run of Xenocore. The benchmark runs in the checkout's root. */
export function usualReplay(): Replay {
  return JSON.parse(gunzipSync(readFileSync('suite/goldens/recorded/xenocore/expert.ffreplay')).toString())
    .data;
}

export function fileOf(fivefold: string, data: unknown, checksum = hashData(data)): Buffer {
  return gzipSync(JSON.stringify({ fivefold, version: 1, data, checksum }));
}

export function listOf<Item>(length: number, itemAt: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => itemAt(index));
}
