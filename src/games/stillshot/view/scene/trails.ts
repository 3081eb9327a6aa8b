import type { Card } from '../../rules/content-types.ts';
import { ELEMENT_COLOURS } from '../palette.ts';

/** The abilities that put an element on the weapon. */
const INFUSIONS = new Map([
  ['stillshot:blaze', ELEMENT_COLOURS.fire],
  ['stillshot:frost', ELEMENT_COLOURS.ice],
  ['stillshot:venom', ELEMENT_COLOURS.poison],
  ['stillshot:storm', ELEMENT_COLOURS.lightning],
]);

const coloursByBuild = new WeakMap<readonly Card[], string[]>();

/** The weapon's shots take the colours of its elements in turn. */
export function trailColourOf(build: readonly Card[], shotId: number): string | undefined {
  const colours = coloursByBuild.get(build) ?? build.flatMap(({ type }) => INFUSIONS.get(type.id) ?? []);
  coloursByBuild.set(build, colours);
  return colours[shotId % colours.length];
}
