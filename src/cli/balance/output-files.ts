// Files are written under another name and then renamed, so each is whole or not there at all.

import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { BadInput } from '../../engine/core/bad-input.ts';
import { systemProblem } from '../terminal.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function refusing(excuse: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new BadInput(`${excuse}: ${error instanceof BadInput ? error.message : systemProblem(error)}`);
  }
}

/** Permission bits do not tell of a read-only disk, so it tries. */
function tryWritingBeside(file: string): void {
  const probe = `${file}.${process.pid}.probe`;
  writeFileSync(probe, '', { flag: 'wx' });
  rmSync(probe);
}

/** Refuses at once a path that could not be written, or that is one of the `inputs`. Returns what writes it. */
export function openReport(file: string, inputs: readonly string[]): (html: string) => void {
  const excuse = `cannot write the report to "${file}"`;
  refusing(excuse, () => {
    const there = statSync(resolve(file), { throwIfNoEntry: false });
    // A rename would put the report in the place of a device.
    if (there && !there.isFile())
      throw new BadInput(there.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    const isThere = (input: string) => {
      const pack = statSync(input, { throwIfNoEntry: false });
      return pack && pack.ino === there?.ino && pack.dev === there.dev;
    };
    if (inputs.some(isThere)) throw new BadInput('it is one of the packs');
    tryWritingBeside(file);
  });
  return (html) => refusing(excuse, () => writeFileAtomic.sync(file, html));
}

/** Makes the folder, or refuses it at once. Returns what writes a replay into it. */
export function openReplayFolder(folder: string): (name: string, bytes: Uint8Array) => void {
  const excuse = `cannot record into "${folder}"`;
  refusing(excuse, () => {
    mkdirSync(folder, { recursive: true });
    tryWritingBeside(join(folder, 'replay'));
  });
  // Waiting for the disk would take longer than playing some runs, and a replay has its own checksum.
  return (name, bytes) =>
    refusing(excuse, () => writeFileAtomic.sync(join(folder, name), Buffer.from(bytes), { fsync: false }));
}

/** Writes are synchronous, and a listener runs only between them. It then lets the signal end the process. */
export function stopOnlyBetweenWrites(beforeStopping: () => void): void {
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      beforeStopping();
      process.kill(process.pid, signal);
    });
  }
}
