// node read-one.mjs <reader> <file>
// A process of its own gives each file its own peak.

import { existsSync, readFileSync } from 'node:fs';
import { BadInput } from '../../src/engine/core/bad-input.ts';
import { READERS, type ReaderName } from './readers.ts';

const STATUS = '/proc/self/status';
const [reader, path] = process.argv.slice(2) as [ReaderName, string];

/** On Linux, `maxRSS` starts from the size of the parent. */
function peakKibibytes(): number {
  if (!existsSync(STATUS)) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1]);
}

function refusalOf(bytes: Buffer): string {
  try {
    READERS[reader](bytes);
  } catch (error) {
    if (error instanceof BadInput) return error.message;
    throw error;
  }
  throw new Error('the file was accepted');
}

const bytes = readFileSync(path);
const before = process.cpuUsage();
const refusal = refusalOf(bytes);
const { user, system } = process.cpuUsage(before);
console.log(
  JSON.stringify({ refusal, ms: (user + system) / 1000, megabytes: (peakKibibytes() * 1024) / 1e6 }),
);
