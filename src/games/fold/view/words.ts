// What the screens call things.

import { describeHeld, passageOf, termsIn } from '../../../engine/arena/glossary.ts';
import type { Cue } from '../../../engine/arena/state.ts';
import type { Holdable } from '../../../engine/arena/types.ts';
import type { Words } from '../../../engine/effects/words.ts';
import { lexiconsFrom } from '../../../ui/lexicons.ts';
import { keywordsOf } from '../../xenocore/view/public.ts';
import type { Content } from '../rules/content-types.ts';
import { bossOf, floorOf } from '../rules/floors.ts';
import type { Scene, State } from '../rules/state.ts';
import { BOON_TAG } from '../rules/tuning.ts';
import { palette } from './palette.ts';

export const WAY_NAMES: Record<Scene['way'], string> = {
  board: 'Board',
  rift: 'Rift',
  circle: 'Circle',
  gauntlet: 'Gauntlet',
  shaft: 'Shaft',
};

export const lexiconFor = lexiconsFrom((content: Content) => {
  const boons = content.statuses.all.filter(({ tags }) => tags.includes(BOON_TAG));
  return new Map([
    ...keywordsOf(content.xenocore),
    ...boons.map(({ name }) => [name, palette.gold] as const),
  ]);
});

/** A line for each status, zone and shot that it makes. A boon lasts for a fight, whatever its seconds. */
export function termsOf(content: Content, type: Holdable<Cue>): Words[] {
  return termsIn(content, describeHeld(type, 0), 0).map((term) => {
    const isBoon = content.statuses.find(term.type.id)?.tags.includes(BOON_TAG);
    return [`${term.type.name}${isBoon ? ', for your next fight' : ''}: `, ...passageOf(term)];
  });
}

/** "Floor 2", or in a boss of several phases "Phase 3 of 5". */
export function whereabouts(content: Content, state: State): { kicker: string; title: string } {
  const { trial, floor } = state;
  if (trial?.kind !== 'boss')
    return { kicker: `Floor ${floor} of ${content.floors.length}`, title: floorOf(content, state).name };
  const { name, phases } = bossOf(content, state);
  return {
    kicker: phases.length > 1 ? `Phase ${trial.phase + 1} of ${phases.length}` : `Floor ${floor}’s boss`,
    title: name,
  };
}

/** There is one purse and one bar, whatever each game calls its own, and a few of their rules differ here. */
export function inOwnWords(text: string): string {
  return text
    .replace(/\b(gem|coin)s?\b/g, 'gold')
    .replace(/\bmana\b/g, 'energy')
    .replace(/\bMana\b/g, 'Energy')
    .replace('in each set of ten rooms', 'on each floor')
    .replace('a killing blow', 'a killing blow in a fight or a shaft')
    .replace('until the last enemy is gone', 'until every foe and portal is gone')
    .replace('Enemies drop the parts that they carry', 'Circles give parts, and the peddler sells them');
}
