import type { GameTypes, Progress } from '../../engine/core/game.ts';
import type { Format } from '../../engine/runs/format.ts';
import { historyFormat } from '../../engine/runs/history.ts';
import { NO_RECORDS, type Records, recordsFormat } from '../../engine/runs/records.ts';
import type { StoredRun } from '../../engine/runs/resume.ts';
import type { Run } from '../../engine/runs/run.ts';
import { snapshotFormat, tailFormat, tailOf, takeSnapshot, tapeFormat } from '../../engine/runs/snapshot.ts';
import { ContentStore, contentFormat } from './content-store.ts';
import { type Departure, HistoryStore, keptReplayFormat } from './history-store.ts';
import { type Change, keepDamaged, put, type Vault } from './vault.ts';

export const RUN_FORMATS = [
  snapshotFormat,
  tailFormat,
  tapeFormat,
  recordsFormat,
  contentFormat,
  historyFormat,
  keptReplayFormat,
];

/** Reads a document from the vault, or from an export that is being previewed. */
export type Reader = <Value>(key: string, format: Format<Value>) => Value | undefined;

export interface Standing {
  records: Records;
  unfinished: Progress | undefined;
}

/** What a run leaves behind when it is closed or abandoned. */
export interface Rewards {
  records?: Records;
  profile?: Change;
  /** For the history. */
  departure?: Departure;
}

function keysOf(game: string) {
  const run = `${game}/run/`;
  return {
    run,
    snapshot: `${run}snapshot`,
    tail: `${run}tail`,
    tape: (index: number) => `${run}tape/${index}`,
    records: `${game}/records`,
  };
}

/** How a player stands in a game. It needs none of that game's code. */
export function standingIn(game: string, read: Reader): Standing {
  const keys = keysOf(game);
  const snapshot = read(keys.snapshot, snapshotFormat);
  const unfinished =
    snapshot && !snapshot.closed ? (read(keys.tail, tailFormat) ?? snapshot).progress : undefined;
  return { records: read(keys.records, recordsFormat) ?? NO_RECORDS, unfinished };
}

/** One game's run, records and history in the vault. Each method is one transaction. */
export class RunStore {
  readonly history: HistoryStore;
  readonly #vault: Vault;
  readonly #content: ContentStore;
  readonly #keys: ReturnType<typeof keysOf>;
  #tapesWritten = 0;

  constructor(vault: Vault, game: string) {
    this.#vault = vault;
    this.#keys = keysOf(game);
    this.#content = new ContentStore(vault, game);
    this.history = new HistoryStore(vault, game);
  }

  get records(): Records {
    return this.#vault.read(this.#keys.records, recordsFormat) ?? NO_RECORDS;
  }

  load(): StoredRun | undefined {
    const vault = this.#vault;
    const snapshot = vault.read(this.#keys.snapshot, snapshotFormat);
    if (!snapshot) return undefined;
    const tapeCount = Math.min(snapshot.tapeCount, vault.keys(this.#keys.run).length);
    return {
      snapshot,
      bundle: this.#content.read(snapshot.contentHash),
      tapes: Array.from({ length: tapeCount }, (_, index) => vault.read(this.#keys.tape(index), tapeFormat)),
      tail: vault.read(this.#keys.tail, tailFormat),
    };
  }

  /** Stores a run whole, in place of any other, banking the rewards of the one that it abandons. */
  begin<T extends GameTypes>(run: Run<T>, abandoned: Rewards = {}): Promise<boolean> {
    this.#tapesWritten = 0;
    return this.#vault.write([
      ...this.#removal(),
      ...this.#content.adding(run.loaded),
      ...this.#snapshotOf(run),
      ...this.#banking(abandoned, [run.loaded.hash]),
    ]);
  }

  /** The cheap write: only the inputs since the last snapshot. */
  saveTail<T extends GameTypes>(run: Run<T>): Promise<boolean> {
    return this.#vault.write([put(this.#keys.tail, tailFormat, tailOf(run))]);
  }

  /** Rewards are banked in the transaction that closes their run, so they can be neither lost nor doubled. */
  saveSnapshot<T extends GameTypes>(run: Run<T>, rewards?: Rewards): Promise<boolean> {
    return this.#vault.write([
      ...this.#snapshotOf(run),
      ...(rewards ? this.#banking(rewards, [run.loaded.hash]) : []),
    ]);
  }

  /** Removes the run and banks its rewards together, so that it can never be resumed once it has paid. */
  abandon(rewards: Rewards): Promise<boolean> {
    return this.#vault.write([...this.#removal(), ...this.#banking(rewards, [])]);
  }

  saveRecords(records: Records): Promise<boolean> {
    return this.#vault.write([put(this.#keys.records, recordsFormat, records)]);
  }

  /** Moves a run that cannot be resumed out of the way, without destroying it. */
  setAside(stored: StoredRun): Promise<boolean> {
    return this.#vault.write([keepDamaged(this.#keys.snapshot, stored), ...this.#removal()]);
  }

  #snapshotOf<T extends GameTypes>(run: Run<T>): Change[] {
    const snapshot = takeSnapshot(run);
    const first = this.#tapesWritten;
    const tapes = run.sealedTapes
      .slice(first)
      .map((tape, at) => put(this.#keys.tape(first + at), tapeFormat, tape));
    this.#tapesWritten = run.sealedTapes.length;
    return [...tapes, put(this.#keys.snapshot, snapshotFormat, snapshot), [this.#keys.tail, null]];
  }

  /** It also drops the content that neither the history nor `hashesInPlay` still needs. */
  #banking({ records, profile, departure }: Rewards, hashesInPlay: readonly string[]): Change[] {
    const { changes, contentHashes } = this.history.adding(departure);
    return [
      ...(records ? [put(this.#keys.records, recordsFormat, records)] : []),
      ...(profile ? [profile] : []),
      ...changes,
      ...this.#content.keepingOnly([...contentHashes, ...hashesInPlay]),
    ];
  }

  #removal(): Change[] {
    return this.#vault.keys(this.#keys.run).map((key) => [key, null]);
  }
}
