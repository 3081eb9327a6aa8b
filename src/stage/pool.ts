/** Short-lived things in the order they came. One that has ended is kept, to be the next that is wanted. */
export class Pool<Thing> {
  readonly #things: Thing[] = [];
  readonly #make: () => Thing;
  #size = 0;

  constructor(make: () => Thing) {
    this.#make = make;
  }

  get size(): number {
    return this.#size;
  }

  /** It holds whatever it did in its last life, so the caller sets every field. */
  take(): Thing {
    if (this.#size === this.#things.length) this.#things.push(this.#make());
    return this.#things[this.#size++] as Thing;
  }

  clear(): void {
    this.#size = 0;
  }

  forEach(visit: (thing: Thing) => void): void {
    for (let at = 0; at < this.#size; at++) visit(this.#things[at] as Thing);
  }

  findLast(accepts: (thing: Thing) => boolean): Thing | undefined {
    return this.#things.findLast((thing, at) => at < this.#size && accepts(thing));
  }

  /** Visits each in turn, and ends those for which `lives` is false. */
  sweep(lives: (thing: Thing, at: number) => boolean): void {
    const things = this.#things;
    let kept = 0;
    for (let at = 0; at < this.#size; at++) {
      const thing = things[at] as Thing;
      if (!lives(thing, at)) continue;
      // A swap, so that the dead end up past the living.
      things[at] = things[kept] as Thing;
      things[kept++] = thing;
    }
    this.#size = kept;
  }
}
