import { signal } from '@preact/signals';
import type { Replay } from '../../engine/runs/replay.ts';

export type Arrival = { game: string } & (
  | { kind: 'replay'; replay: Replay }
  | { kind: 'pack'; file: File }
  /** A pack that does not name its game, or a file of the game's own, such as a map. */
  | { kind: 'unknown'; file: File; fields: string[] }
);

/** A file that has been sorted, and waits for its game to be open. */
export const arrival = signal<Arrival | undefined>(undefined);
