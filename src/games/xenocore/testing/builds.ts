import { withTraits } from '../../../engine/arena/content.ts';
import { type Described, describeHeld, termsIn } from '../../../engine/arena/glossary.ts';
import { type Stream, takeOne } from '../../../engine/core/random.ts';
import { type Build, clash, withCard, wouldServe } from '../rules/build.ts';
import type { Upgrade } from '../rules/content-types.ts';
import { language } from '../rules/language.ts';
import { cardOf, content, must } from './content.ts';

const LARGEST_LEAST_BUILD = 4;

function allWork(build: Build): boolean {
  return build.every(({ type }, index) => wouldServe(content, build.toSpliced(index, 1), type));
}

/** Each set of so many of these cards that one hero could hold. */
function* buildsOf(upgrades: readonly Upgrade[], size: number, build: Build = []): Generator<Build> {
  if (build.length === size) {
    yield build;
    return;
  }
  for (const [index, next] of upgrades.entries()) {
    if (build.some(({ type }) => clash(type, next))) continue;
    yield* buildsOf(upgrades.slice(index + 1), size, [...build, cardOf(next)]);
  }
}

/** The smallest builds of an upgrade's own elements that would be offered it. */
export function* leastBuildsFor(upgrade: Upgrade): Generator<Build> {
  const kin = content.upgrades.all.filter(
    ({ elements }) => elements.length === 1 && elements.every((id) => upgrade.elements.includes(id)),
  );
  let found = false;
  for (let size = 0; size <= LARGEST_LEAST_BUILD && !found; size++) {
    for (const build of buildsOf(kin, size)) {
      if (!wouldServe(content, build, upgrade) || !allWork(build)) continue;
      found = true;
      yield build;
    }
  }
}

const leastBuilds = new Map<Upgrade, Build>();

export function leastBuildFor(upgrade: Upgrade): Build {
  const build = leastBuilds.get(upgrade) ?? leastBuildsFor(upgrade).next().value;
  leastBuilds.set(upgrade, must(build, `a small build that would be offered ${upgrade.id}`));
  return build;
}

/** Any card at all that would serve, found without asking about every one. */
export function randomCardFor(stream: Stream, build: Build): Upgrade {
  const left = [...content.upgrades.all];
  for (;;) {
    const upgrade = takeOne(stream, left);
    if (wouldServe(content, build, upgrade)) return upgrade;
  }
}

export function randomBuild(stream: Stream, picks: number): Build {
  let build: Build = [];
  for (let left = picks; left > 0; left--) {
    build = withCard(build, cardOf(randomCardFor(stream, build)));
  }
  return build;
}

/** An upgrade, then the statuses, zones, shots and allies that it makes, and those that they make. */
export function withAllItMakes(upgrade: Upgrade, rank: number): Described[] {
  const found = [describeHeld(upgrade, rank)];
  for (const described of found) {
    const terms = termsIn(content, described, rank);
    found.push(...terms.filter((term) => !found.some(({ type }) => type === term.type)));
  }
  return found;
}

function altered(upgrade: Upgrade, changes: Partial<Upgrade>): Upgrade {
  return withTraits(language, 'upgrades', { ...upgrade, ...changes });
}

/** It keeps its slot, its cost, its triggers and its chances, and does nothing. */
export function hollowed(upgrade: Upgrade): Upgrade {
  const rules = upgrade.rules.map((rule) => ({ ...rule, actions: [] }));
  return altered(upgrade, { rules, modifiers: [], operations: [] });
}

/** Copies that each lack one modifier, one shot operation, or one rule's actions, by what they lack. */
export function lackingOnePart(upgrade: Upgrade): Record<string, Upgrade> {
  const { rules, modifiers, operations } = upgrade;
  return Object.fromEntries([
    ...rules.map((rule, at) => [
      `rule ${at}`,
      altered(upgrade, { rules: rules.with(at, { ...rule, actions: [] }) }),
    ]),
    ...modifiers.map((_, at) => [
      `modifier ${at}`,
      altered(upgrade, { modifiers: modifiers.toSpliced(at, 1) }),
    ]),
    ...operations.map((_, at) => [
      `operation ${at}`,
      altered(upgrade, { operations: operations.toSpliced(at, 1) }),
    ]),
  ]);
}
