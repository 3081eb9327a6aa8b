import { ticksIn } from '../../core/game.ts';
import { sum } from '../../core/maths.ts';
import { must } from '../../testing/must.ts';
import { heroOf, livingEnemies } from '../bodies.ts';
import type { ArenaEvent, Hurt } from '../events.ts';
import type { Arena, Body } from '../state.ts';

type Timed<Event> = Event & { tick: number };

/** A game's arena as a test plays it, with all that has happened there. */
export abstract class Watch<Event extends { type: string }, Controls> {
  readonly events: Timed<Event | ArenaEvent>[] = [];

  abstract get arena(): Arena;
  abstract tick(controls?: Controls): void;

  get hero(): Body {
    return heroOf(this.arena);
  }

  get foes(): Body[] {
    return livingEnemies(this.arena);
  }

  /** The living enemies, in the order they came. */
  foe(index = 0): Body {
    return must(this.foes[index], `an enemy number ${index}`);
  }

  play(seconds: number, controls?: Controls): this {
    for (let left = ticksIn(seconds); left > 0; left--) this.tick(controls);
    return this;
  }

  /** Returns how many ticks it took. */
  until(isDone: () => unknown, controls?: Controls, mostSeconds = 60): number {
    for (let ticks = 0; ticks <= ticksIn(mostSeconds); ticks++) {
      if (isDone()) return ticks;
      this.tick(controls);
    }
    throw new Error(`after ${mostSeconds} s, still waiting for ${isDone}`);
  }

  /** Plays on to the next event of a type. */
  next<Type extends Event['type']>(type: Type, controls?: Controls): Timed<Event & { type: Type }> {
    const before = this.seen(type).length;
    const from = this.events.length;
    this.until(() => this.events.findLastIndex((event) => event.type === type) >= from, controls);
    return must(this.seen(type)[before]);
  }

  seen<Type extends Event['type']>(type: Type): Timed<Event & { type: Type }>[] {
    return this.events.filter((event): event is Timed<Event & { type: Type }> => event.type === type);
  }

  /** `source` is the name of what dealt them. */
  hitsOn({ id }: Body, source?: string): Timed<Hurt>[] {
    const hits = this.events.filter((event): event is Timed<Hurt> => event.type === 'hurt');
    return hits.filter((hit) => hit.bodyId === id && (source ?? hit.source) === hit.source);
  }

  damageTo(body: Body, source?: string): number {
    return sum(this.hitsOn(body, source), ({ amount }) => amount);
  }
}
