import { type Signal, signal } from '@preact/signals';
import type { Format } from '../../engine/runs/format.ts';
import { type Change, put, type Vault } from './vault.ts';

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
    void this.#vault.write([this.stage({ ...this.#loaded().peek(), ...changes })]);
  }

  /** Takes a new value, and leaves the caller to write it, in a transaction with other things. */
  stage(value: Value): Change {
    const checked = this.#format.schema.parse(value);
    this.#loaded().value = checked;
    return put(this.#key, this.#format, checked);
  }

  #loaded(): Signal<Value> {
    this.#signal ??= signal(this.#vault.read(this.#key, this.#format) ?? this.#fallback);
    return this.#signal;
  }
}
