// The shipped content by short names, and its numbers, so that tuning one does not break a test.

import { savedAsId } from '../../../engine/arena/content.ts';
import type { BodyType } from '../../../engine/arena/state.ts';
import { atRank, type Figure } from '../../../engine/effects/amounts.ts';
import type { Action, Rule, Traits } from '../../../engine/effects/traits.ts';
import { must } from '../../../engine/testing/must.ts';
import { contentModel } from '../rules/content.ts';
import type { Card, Upgrade } from '../rules/content-types.ts';

export { must };

export const { content, bundle } = contentModel.load();

export const idOf = (name: string) => `xenocore:${name}`;
export const upgrade = (name: string) => content.upgrades.get(idOf(name));
export const creature = (name: string) => content.bodies.get(idOf(name));
export const status = (name: string) => content.statuses.get(idOf(name));
export const zone = (name: string) => content.zones.get(idOf(name));

export function cardOf(type: Upgrade | string, rank = 0): Card {
  return { type: typeof type === 'string' ? upgrade(type) : type, rank };
}

/** An entry as a pack would have it, to be changed and loaded again. */
export function dataOf(kind: string, name: string): Record<string, unknown> {
  const entries = (bundle[kind] ?? []) as Record<string, unknown>[];
  return structuredClone(must(entries.find(({ id }) => id === idOf(name))));
}

/** It has no mind and outlasts any test. */
export const DUMMY: BodyType = savedAsId({
  ...creature('melee'),
  id: 'test:dummy',
  name: 'Dummy',
  health: 100_000,
  weight: 1,
  phases: [],
});

/** A dummy that no blow moves. */
export const POST: BodyType = savedAsId({ ...DUMMY, id: 'test:post', weight: 1e9 });

/** The number at a path in an action or a modifier, at the common rarity. */
export function common(data: unknown, ...path: string[]): number {
  const value = path.reduce((inner, key) => (inner as Record<string, unknown>)[key], data);
  return atRank(must(value, path.join('.')) as Figure, 0);
}

interface WithTraits {
  traits: Traits<never>;
}

export function ruleOf({ traits }: WithTraits, trigger: string, index = 0): Rule<never> {
  return must(traits.rules.get(trigger)?.[index], `a rule on "${trigger}"`);
}

export function argsOf(actions: readonly Action<never>[], verb: string): unknown {
  return must(
    actions.find(({ name }) => name === verb),
    `a "${verb}" action`,
  ).args;
}

/** A creature's first move that uses a verb, and that action's fields. */
export function moveOf(type: BodyType, verb: string, phase = 0) {
  const moves = must(type.phases[phase]).moves;
  const move = must(moves.find((it) => [...it.warnings, ...it.actions].some(({ name }) => name === verb)));
  return { ...move, args: argsOf([...move.warnings, ...move.actions], verb) };
}
