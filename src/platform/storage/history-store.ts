import { base64 } from '@scure/base';
import * as z from 'zod';
import { BadInput } from '../../engine/core/bad-input.ts';
import { readFile, writeFile } from '../../engine/runs/file.ts';
import { defineFormat } from '../../engine/runs/format.ts';
import { historyFormat, type PastRun } from '../../engine/runs/history.ts';
import { type Replay, replayFormat } from '../../engine/runs/replay.ts';
import { ContentStore } from './content-store.ts';
import { type Change, put, type Vault } from './vault.ts';

export const RUNS_LISTED = 100;
/** For one game's replays and their content. All of the vault is read as the page opens, and must fit an export. */
export const REPLAY_CHARACTERS_KEPT = 2_000_000;

/** A replay's file without its content. */
export const keptReplayFormat = defineFormat('kept replay', z.base64());

export interface Departure {
  run: Omit<PastRun, 'number'>;
  replay: Replay;
}

/** One game's latest runs, and the replays of as many of them as there is room for. */
export class HistoryStore {
  readonly #vault: Vault;
  readonly #content: ContentStore;
  readonly #listKey: string;
  readonly #replayPrefix: string;

  constructor(vault: Vault, game: string) {
    this.#vault = vault;
    this.#content = new ContentStore(vault, game);
    this.#listKey = `${game}/history`;
    this.#replayPrefix = `${game}/replays/`;
  }

  get runs(): PastRun[] {
    return this.#vault.read(this.#listKey, historyFormat) ?? [];
  }

  hasReplay(run: PastRun): boolean {
    return this.#vault.sizeOf(this.#keyOf(run)) > 0 && this.#content.sizeOf(run.contentHash) > 0;
  }

  /** Throws `BadInput` if it cannot be read. */
  replayOf(run: PastRun): Replay {
    const kept = this.#vault.read(this.#keyOf(run), keptReplayFormat);
    const content = this.#content.read(run.contentHash);
    if (!kept || !content) throw new BadInput('it is no longer kept');
    return { ...readFile(replayFormat, base64.decode(kept)).data, content };
  }

  /** The changes that list a run, if there is one, and the hashes of the content that is needed after them. */
  adding(departure: Departure | undefined): { changes: Change[]; contentHashes: string[] } {
    const earlier = this.runs;
    if (!departure) {
      const watchable = earlier.filter((run) => this.hasReplay(run));
      return { changes: [], contentHashes: watchable.map(({ contentHash }) => contentHash) };
    }
    const latest = { ...departure.run, number: (earlier[0]?.number ?? 0) + 1 };
    const packed = base64.encode(writeFile(replayFormat, { ...departure.replay, content: {} }));
    const listed = earlier.slice(0, RUNS_LISTED - 1);
    const watchable = this.#thoseThatFit(latest, packed.length, listed);
    const keptKeys = watchable.map((run) => this.#keyOf(run));
    const dropped = this.#vault.keys(this.#replayPrefix).filter((key) => !keptKeys.includes(key));
    return {
      changes: [
        ...dropped.map((key): Change => [key, null]),
        put(this.#keyOf(latest), keptReplayFormat, packed),
        put(this.#listKey, historyFormat, [latest, ...listed]),
      ],
      contentHashes: watchable.map(({ contentHash }) => contentHash),
    };
  }

  /** The latest is kept whatever its size. */
  #thoseThatFit(latest: PastRun, latestSize: number, earlier: readonly PastRun[]): PastRun[] {
    const kept = [latest];
    let size = latestSize + this.#content.sizeOf(latest.contentHash);
    for (const run of earlier.filter((one) => this.hasReplay(one))) {
      const sharesContent = kept.some(({ contentHash }) => contentHash === run.contentHash);
      size +=
        this.#vault.sizeOf(this.#keyOf(run)) + (sharesContent ? 0 : this.#content.sizeOf(run.contentHash));
      if (size > REPLAY_CHARACTERS_KEPT) break;
      kept.push(run);
    }
    return kept;
  }

  #keyOf({ number }: PastRun): string {
    return this.#replayPrefix + number;
  }
}
