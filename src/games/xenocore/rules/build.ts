import { factsOfHolding, worksGiven } from '../../../engine/arena/prospects.ts';
import type { Cue, Gear } from '../../../engine/arena/state.ts';
import type { Holdable } from '../../../engine/arena/types.ts';
import { Kit } from '../../../engine/effects/kit.ts';
import { entry, gives } from '../../../engine/effects/words.ts';
import type { Card, Content, Upgrade } from './content-types.ts';
import type { Journey } from './state.ts';

export type Build = readonly Card[];

export function replacedBy(build: Build, upgrade: Upgrade): Card | undefined {
  return upgrade.slot && build.find(({ type }) => type.slot === upgrade.slot);
}

/** Whether one hero could not hold both. */
export function clash(one: Upgrade, other: Upgrade): boolean {
  return one === other || (one.slot !== undefined && one.slot === other.slot);
}

export function withCard(build: Build, card: Card): Build {
  const replaced = replacedBy(build, card.type);
  return [...build.filter((held) => held !== replaced), card];
}

export function kitOf(content: Content, { build, hardships }: Pick<Journey, 'build' | 'hardships'>): Gear {
  const burdens = hardships.filter(({ heldBy }) => heldBy === 'hero').map((type) => ({ type, rank: 0 }));
  return new Kit<Holdable<Cue>>([{ type: content.hero, rank: 0 }, ...burdens, ...build]);
}

/** All that the hero can bring about with these upgrades. The dash is in the controls, so no rule tells of it. */
export function factsOfBuild(content: Content, upgrades: readonly Upgrade[]): Set<string> {
  return factsOfHolding(content, [...gives('dash'), ...entry('bodies', content.hero.id)], upgrades);
}

/** Whether it is new, every part of it would work, and for a duo both elements are in the build. */
export function wouldServe(content: Content, build: Build, upgrade: Upgrade): boolean {
  if (build.some(({ type }) => type === upgrade)) return false;
  const after = withCard(build, { type: upgrade, rank: 0 }).map(({ type }) => type);
  const hasOwn = (element: string) =>
    after.some(({ elements }) => elements.length === 1 && elements[0] === element);
  if (!upgrade.elements.every(hasOwn)) return false;
  return worksGiven(factsOfBuild(content, after), upgrade);
}

/** The upgrades that work now, and would not with this one in place of what it replaces. */
export function idledBy(content: Content, build: Build, upgrade: Upgrade): Upgrade[] {
  const held = build.map(({ type }) => type);
  const after = withCard(build, { type: upgrade, rank: 0 }).map(({ type }) => type);
  const worksAmong = (upgrades: Upgrade[]) => {
    const facts = factsOfBuild(content, upgrades);
    return upgrades.filter((other) => worksGiven(facts, other));
  };
  const stillWorking = worksAmong(after);
  return worksAmong(held).filter((other) => after.includes(other) && !stillWorking.includes(other));
}
