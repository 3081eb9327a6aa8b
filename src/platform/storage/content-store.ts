import { bundleSchema } from '../../engine/content/pack-schema.ts';
import type { Bundle, LoadedContent } from '../../engine/core/content.ts';
import { defineFormat } from '../../engine/runs/format.ts';
import { type Change, put, type Vault } from './vault.ts';

export const contentFormat = defineFormat('set of content', bundleSchema);

/** The content of one game's saved run and kept replays, each set once, by its hash. */
export class ContentStore {
  readonly #vault: Vault;
  readonly #prefix: string;

  constructor(vault: Vault, game: string) {
    this.#vault = vault;
    this.#prefix = `${game}/content/`;
  }

  read(hash: string): Bundle | undefined {
    return this.#vault.read(this.#prefix + hash, contentFormat);
  }

  sizeOf(hash: string): number {
    return this.#vault.sizeOf(this.#prefix + hash);
  }

  adding({ hash, bundle }: LoadedContent<unknown>): Change[] {
    return this.sizeOf(hash) > 0 ? [] : [put(this.#prefix + hash, contentFormat, bundle)];
  }

  keepingOnly(hashes: readonly string[]): Change[] {
    const unused = this.#vault
      .keys(this.#prefix)
      .filter((key) => !hashes.includes(key.slice(this.#prefix.length)));
    return unused.map((key) => [key, null]);
  }
}
