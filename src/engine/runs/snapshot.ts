import * as z from 'zod';
import type { GameTypes } from '../core/game.ts';
import { defineFormat } from './format.ts';
import { momentSchema, progressSchema, runHeaderSchema } from './moment.ts';
import type { Run } from './run.ts';
import { joinTapes, tapeSchema } from './tape.ts';

const snapshotSchema = runHeaderSchema.extend({
  moment: momentSchema,
  progress: progressSchema,
  hash: z.string(),
  /** How many sealed tapes lead up to the moment. */
  tapeCount: z.int().min(0),
  /** The run is over and its rewards are banked. It is kept for its end screen and its replay. */
  closed: z.boolean(),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

/** The few inputs since the snapshot, and where they lead. */
const tailSchema = z.object({ tape: tapeSchema, progress: progressSchema, hash: z.string() });
export type Tail = z.infer<typeof tailSchema>;

export const snapshotFormat = defineFormat('saved run', snapshotSchema);
export const tailFormat = defineFormat('record of recent inputs', tailSchema);
export const tapeFormat = defineFormat('record of inputs', tapeSchema);

/** Seals the open tape, so that the tail starts again from here. */
export function takeSnapshot<T extends GameTypes>(run: Run<T>): Snapshot {
  run.sealTape();
  return {
    ...run.header(),
    moment: run.moment(),
    progress: run.progress,
    hash: run.hash(),
    tapeCount: run.sealedTapes.length,
    closed: run.status.kind === 'ended',
  };
}

export function tailOf<T extends GameTypes>(run: Run<T>): Tail {
  return { tape: joinTapes([run.openTape]), progress: run.progress, hash: run.hash() };
}
