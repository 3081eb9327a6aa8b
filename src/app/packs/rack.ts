import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { BadInput, messageOf } from '../../engine/core/bad-input.ts';
import type { LoadedContent, PackSource, PackSummary } from '../../engine/core/content.ts';
import type { Game, GameTypes } from '../../engine/core/game.ts';
import { notify } from '../../platform/notices.ts';
import { vault } from '../../platform/player-data.ts';
import { packsFormat, packsKey, type StoredPack } from '../../platform/storage/packs.ts';
import { put } from '../../platform/storage/vault.ts';
import { glanceAt } from './glance.ts';
import { checkPackSize, checkRoomFor } from './pack-limits.ts';
import { type Casualty, fitPack, problemsIn, type Stack, stackPacks } from './stacking.ts';

type Change = 'added' | 'updated' | 'enabled' | 'disabled' | 'removed';

/** How the player's last request went. After a refusal, nothing has changed. */
export type Outcome =
  | { kind: Change; name: string; warnings: readonly string[]; casualties: readonly Casualty[] }
  | { kind: 'refused'; name: string; problems: readonly string[] };

async function readPack(file: File): Promise<PackSource> {
  checkPackSize(file);
  const text = await file.text().catch((error: unknown) => {
    throw new BadInput(`${file.name}: it cannot be read: ${messageOf(error)}`);
  });
  return { name: file.name, text };
}

/** The packs that a player has added to one game, and the content that they make. */
export class PackRack<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly outcome = signal<Outcome | undefined>(undefined);
  readonly #packs: Signal<readonly StoredPack[]>;
  readonly #loaded: Signal<LoadedContent<T['content']>>;
  #plain: LoadedContent<T['content']> | undefined;

  constructor(game: Game<T>) {
    this.game = game;
    const stack = stackPacks(game.content, vault.read(packsKey(game.id), packsFormat)?.packs ?? []);
    this.#packs = signal(stack.packs);
    this.#loaded = signal(stack.loaded);
    if (stack.casualties.length > 0) this.#keep(stack);
    for (const { name, problems } of stack.casualties) {
      const lines = [`"${name}" no longer loads. It is kept, under Packs.`, ...problems];
      notify({ title: 'A pack was switched off', lines });
    }
  }

  /** The game's content with the enabled packs. */
  get loaded(): ReadonlySignal<LoadedContent<T['content']>> {
    return this.#loaded;
  }

  /** The game's content as it was shipped. */
  get plain(): LoadedContent<T['content']> {
    const loaded = this.#loaded.peek();
    this.#plain ??= loaded.packs.length === 0 ? loaded : this.game.content.load();
    return this.#plain;
  }

  /** In the order that they apply. */
  get packs(): readonly StoredPack[] {
    return this.#packs.value;
  }

  get enabled(): readonly StoredPack[] {
    return this.packs.filter(({ enabled }) => enabled);
  }

  /** What a pack does to the enabled ones before it. Throws `BadInput` if it does not load. */
  inspect(pack: StoredPack): PackSummary {
    return fitPack(this.game.content, this.packs, pack).summary;
  }

  /** One with the name of a pack that is here takes its place. It never rejects: see `outcome`. */
  add(file: File): Promise<void> {
    return this.addOnceFetched(file.name, Promise.resolve(file));
  }

  /** `name` is what a refusal calls it. */
  async addOnceFetched(name: string, file: Promise<File>): Promise<void> {
    try {
      this.#take(await readPack(await file));
    } catch (error) {
      this.#refuse(name, error);
    }
  }

  enable(pack: StoredPack): void {
    try {
      const { packs } = fitPack(this.game.content, this.packs, { ...pack, enabled: true });
      this.#change('enabled', pack.name, packs);
    } catch (error) {
      this.#refuse(pack.name, error);
    }
  }

  disable(pack: StoredPack): void {
    const packs = this.packs.map((other) => (other === pack ? { ...pack, enabled: false } : other));
    this.#change('disabled', pack.name, packs);
  }

  remove(pack: StoredPack): void {
    const packs = this.packs.filter((other) => other !== pack);
    this.#change('removed', pack.name, packs);
  }

  #take(source: PackSource): void {
    const pack = { name: glanceAt(source).name, fileName: source.name, text: source.text, enabled: true };
    const { packs, summary } = fitPack(this.game.content, this.packs, pack);
    checkRoomFor(this.game.id, packs);
    this.#change(packs.length > this.packs.length ? 'added' : 'updated', pack.name, packs, summary.warnings);
  }

  #change(kind: Change, name: string, packs: readonly StoredPack[], warnings: readonly string[] = []): void {
    const stack = stackPacks(this.game.content, packs);
    batch(() => {
      this.#keep(stack);
      this.outcome.value = { kind, name, warnings, casualties: stack.casualties };
    });
  }

  #keep({ packs, loaded }: Stack<T['content']>): void {
    void vault.write([put(packsKey(this.game.id), packsFormat, { packs })]);
    this.#packs.value = packs;
    if (loaded.hash !== this.#loaded.peek().hash) this.#loaded.value = loaded;
  }

  #refuse(name: string, error: unknown): void {
    this.outcome.value = { kind: 'refused', name, problems: problemsIn(error) };
  }
}
