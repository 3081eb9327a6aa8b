import * as z from 'zod';
import { bundleSchema } from '../content/pack-schema.ts';
import type { GameTypes } from '../core/game.ts';
import { writeFile } from './file.ts';
import { defineFormat } from './format.ts';
import { progressSchema, roomRecordSchema, runHeaderSchema } from './moment.ts';
import type { Run } from './run.ts';
import { joinTapes, tapeSchema } from './tape.ts';

const replaySchema = runHeaderSchema.extend({
  /** Embedded whole, so that tuning never breaks a replay and a modded run plays anywhere. */
  content: bundleSchema,
  tape: tapeSchema,
  rooms: z.array(roomRecordSchema),
  result: progressSchema.extend({
    outcome: z.enum(['won', 'lost', 'unfinished']),
    assisted: z.boolean(),
    hash: z.string(),
  }),
});
export type Replay = z.infer<typeof replaySchema>;

export const replayFormat = defineFormat('replay', replaySchema);

export function resultOf<T extends GameTypes>(run: Run<T>): Replay['result'] {
  const { status, assisted } = run;
  const outcome = status.kind === 'ended' ? status.outcome : 'unfinished';
  return { ...run.progress, outcome, assisted, hash: run.hash() };
}

export function replayOf<T extends GameTypes>(run: Run<T>): Replay {
  const tape = joinTapes([...run.sealedTapes, run.openTape]);
  return { ...run.header(), content: run.loaded.bundle, tape, rooms: [...run.rooms], result: resultOf(run) };
}

export function replayBytes<T extends GameTypes>(run: Run<T>): Uint8Array<ArrayBuffer> {
  return writeFile(replayFormat, replayOf(run));
}

/** A seed is any text, so only its plain letters and digits go into a file's name. */
export function replayFileName(game: string, seed: string, label: string): string {
  const words = `${seed.slice(0, 40)} ${label}`.match(/[a-z0-9]+/g) ?? [];
  return `${[game, ...words].join('-')}.ffreplay`;
}
