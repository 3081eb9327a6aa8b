import { type Signal, signal } from '@preact/signals';
import type { Format } from '../../engine/runs/format.ts';
import { put, type Vault } from './vault.ts';

/** A small document that screens watch. It is read on first use, by when the vault is open. */
export class StoredSignal<Value> {
  readonly #vault: Vault;
  readonly #key: string;
  readonly #format: Format<Value>;
  readonly #fallback: Value;
  #signal: Signal<Value> | undefined;

  constructor(vault: Vault, key: string, format: Format<Value>, fallback: Value) {
    this.#vault = vault;
    this.#key = key;
    this.#format = format;
    this.#fallback = fallback;
  }

  get value(): Value {
    return this.#loaded().value;
  }

  change(changes: Partial<Value>): void {
    const value = this.#format.schema.parse({ ...this.#loaded().peek(), ...changes });
    this.#loaded().value = value;
    void this.#vault.write([put(this.#key, this.#format, value)]);
  }

  #loaded(): Signal<Value> {
    this.#signal ??= signal(this.#vault.read(this.#key, this.#format) ?? this.#fallback);
    return this.#signal;
  }
}
