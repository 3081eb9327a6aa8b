// A relic's rules raise no event for most of what they give, so it is found by watching the hero.

import { signal } from '@preact/signals';
import { heroOf } from '../../../../engine/arena/bodies.ts';
import type { Arena, Body, StatusType } from '../../../../engine/arena/state.ts';
import { sum } from '../../../../engine/core/maths.ts';
import { Passing } from '../../../../ui/passing.ts';
import { arenaOf, type FoldEvent, isFight, type Scene } from '../../rules/state.ts';
import { BOON_TAG } from '../../rules/tuning.ts';

export const WINDFALL_MS = 1400;

/** What a relic has left on the hero, for the next fight or for this one. */
export interface Boon {
  type: StatusType;
  stacks: number;
}

export function boonsOn(hero: Body): Boon[] {
  return hero.statuses
    .filter(({ type }) => type.tags.includes(BOON_TAG))
    .map(({ type, stacks }) => ({ type, stacks }));
}

export type Gain =
  { kind: 'gold' | 'energy' | 'armour' | 'health'; amount: number } | { kind: 'boon'; boon: Boon };

function storesIn(arena: Arena) {
  const { energy, armour } = heroOf(arena);
  return { gold: arena.coins, energy, armour };
}

function isSame(a: Boon, b: Boon | undefined): boolean {
  return a.type === b?.type && a.stacks === b.stacks;
}

/** What the board has paid by its own rules, and shows by itself. */
function goldFoundIn(events: readonly FoldEvent[]): number {
  return sum(events, (told) =>
    told.type === 'onBoard' && told.event.type === 'earned' ? told.event.amount : 0,
  );
}

/** One scene's boons, and whatever the build has just been given on its board or in its shaft. */
export class Windfalls {
  readonly boons;
  /** `id` tells one from the next, when they are alike. */
  readonly latest = new Passing<{ id: number; gains: Gain[] }>();
  readonly #scene: Scene;
  readonly #arena: Arena;
  #stores;
  #count = 0;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#arena = arenaOf({ scene });
    this.#stores = storesIn(this.#arena);
    this.boons = signal(boonsOn(heroOf(this.#arena)));
  }

  /** After each input. Returns whether there is anything to show. */
  notice(events: readonly FoldEvent[]): boolean {
    const boons = this.#newBoons();
    // A fight has sparks and numbers of its own.
    if (isFight(this.#scene)) return false;
    const gains = [...this.#newStores(events), ...boons];
    if (gains.length > 0) this.latest.show({ id: this.#count++, gains }, WINDFALL_MS);
    return gains.length > 0;
  }

  #newBoons(): Gain[] {
    const before = this.boons.peek();
    const now = boonsOn(heroOf(this.#arena));
    const gained = now.filter((boon) => !before.some((old) => isSame(boon, old)));
    if (gained.length > 0 || now.length !== before.length) this.boons.value = now;
    return gained.map((boon) => ({ kind: 'boon', boon }));
  }

  #newStores(events: readonly FoldEvent[]): Gain[] {
    const before = this.#stores;
    const now = storesIn(this.#arena);
    const { id } = heroOf(this.#arena);
    this.#stores = now;
    const changes = [
      // A shaft's gold is its coins and its prize, which are seen as they are taken.
      ['gold', this.#scene.way === 'board' ? now.gold - before.gold - goldFoundIn(events) : 0],
      ['energy', now.energy - before.energy],
      ['armour', now.armour - before.armour],
      ['health', sum(events, (event) => (event.type === 'healed' && event.bodyId === id ? event.amount : 0))],
    ] as const;
    // Less than a point is only the bar refilling.
    return changes.flatMap(([kind, amount]) => (amount >= 1 ? { kind, amount: Math.round(amount) } : []));
  }
}
