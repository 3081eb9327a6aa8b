import { type Signal, signal } from '@preact/signals';

function isSame(a: object | undefined, b: object | undefined): boolean {
  if (!a || !b) return a === b;
  return Object.entries(a).every(([key, value]) => value === Reflect.get(b, key));
}

/**
 * Something that a HUD shows. It may be given a fresh record every frame, and renders its readers again only
 * when a field differs. So round each number to what can be seen, and give every record the same fields.
 */
export class Readout<Value extends object | undefined> {
  readonly #shown: Signal<Value>;

  constructor(first: Value) {
    this.#shown = signal(first);
  }

  get value(): Value {
    return this.#shown.value;
  }

  show(next: Value): void {
    if (!isSame(this.#shown.peek(), next)) this.#shown.value = next;
  }
}

/** A HUD's readouts, all taken from one moment. Each part of the HUD reads one, and is drawn again only when that changes. */
export class Gauges<Moment> {
  readonly #momentNow: () => Moment;
  readonly #refreshers: ((moment: Moment) => void)[] = [];

  constructor(momentNow: () => Moment) {
    this.#momentNow = momentNow;
  }

  watch<Value extends object | undefined>(read: (moment: Moment) => Value): Readout<Value> {
    const readout = new Readout(read(this.#momentNow()));
    this.#refreshers.push((moment) => readout.show(read(moment)));
    return readout;
  }

  refresh(): void {
    const moment = this.#momentNow();
    for (const refresh of this.#refreshers) refresh(moment);
  }
}
