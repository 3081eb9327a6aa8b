// One build, from five games.

import type { Cue, Gear, Recipe } from '../../../engine/arena/state.ts';
import type { Holdable } from '../../../engine/arena/types.ts';
import { openStream, pickOne } from '../../../engine/core/random.ts';
import { Kit } from '../../../engine/effects/kit.ts';
import { assemble, type Part, type Row, rowOf, SLOTS, withSlots } from '../../spelltanks/rules/public.ts';
import * as stillshot from '../../stillshot/rules/public.ts';
import * as xenocore from '../../xenocore/rules/public.ts';
import type { Content } from './content-types.ts';
import type { Build, Card, Journey } from './state.ts';

export function slotsOn({ fold }: Content, floor: number): number {
  return Math.min(SLOTS.most, fold.gunSlots + floor - 1);
}

/** The plain gun, and a spell of one of the seed's elements, so that all four actions work from the start. */
export function firstBuild(content: Content, seed: string): Build {
  const { firstProjectile } = content.spelltanks;
  const drawn = xenocore.drawElements(content.xenocore, seed).map(({ id }) => id);
  const spells = content.xenocore.upgrades.all.filter(
    (upgrade) =>
      upgrade.slot === 'spell' &&
      upgrade.elements.every((element) => drawn.includes(element)) &&
      xenocore.wouldServe(content.xenocore, [], upgrade),
  );
  return {
    upgrades: spells.length > 0 ? [{ type: pickOne(openStream(seed, 'first spell'), spells), rank: 0 }] : [],
    abilities: [],
    relics: [],
    parts: [firstProjectile],
    row: withSlots([firstProjectile], slotsOn(content, 1)),
  };
}

export function kitOf(content: Content, { build, walker }: Pick<Journey, 'build' | 'walker'>): Gear {
  const passives = walker.passives.map(({ id }) => content.passives.get(id));
  return new Kit<Holdable<Cue>>([
    ...[content.hero, ...passives, ...build.relics].map((type) => ({ type, rank: 0 })),
    ...build.upgrades,
    ...build.abilities.flatMap(({ type, rank }) =>
      stillshot.withPenalty(type).map((part) => ({ type: part, rank })),
    ),
  ]);
}

/** It has whatever the gun's first projectile has: its spells, and all that they cast. */
export function boomerangOf({ xenocore: { boomerang } }: Content, row: Row): Recipe {
  const [{ spells = [], payload = [] } = {}] = assemble(row).recipes;
  return { type: boomerang, spells, payload };
}

/** A projectile takes the first one's place, and a spell the first empty slot, if there is one. */
function fitted(row: Row, part: Part): Row {
  const place = part.kind === 'projectile' ? 0 : row.indexOf(null);
  return (place >= 0 && rowOf(row.with(place, part))) || row;
}

export function withCard(build: Build, card: Card): Build {
  switch (card.kind) {
    case 'upgrade':
      return { ...build, upgrades: xenocore.withCard(build.upgrades, { type: card.type, rank: card.rank }) };
    case 'ability':
      return {
        ...build,
        abilities: stillshot.withCard(build.abilities, { type: card.type, rank: card.rank }),
      };
    case 'relic':
      return { ...build, relics: [...build.relics, card.type] };
    case 'part':
      return { ...build, parts: [...build.parts, card.type], row: fitted(build.row, card.type) };
  }
}

export function cardsIn({ upgrades, abilities, relics, parts }: Build): Card[] {
  return [
    ...upgrades.map((held) => ({ kind: 'upgrade' as const, ...held })),
    ...abilities.map((held) => ({ kind: 'ability' as const, ...held })),
    ...relics.map((type) => ({ kind: 'relic' as const, type, rank: 0 })),
    ...parts.map((type) => ({ kind: 'part' as const, type, rank: 0 })),
  ];
}

/** By its id or a former one. */
export function cardNamed(content: Content, id: string, rank: number): Card | undefined {
  const upgrade = content.xenocore.upgrades.find(id);
  if (upgrade) return { kind: 'upgrade', type: upgrade, rank };
  const ability = content.stillshot.abilities.find(id);
  if (ability) return { kind: 'ability', type: ability, rank };
  const relic = content.relics.find(id);
  if (relic) return { kind: 'relic', type: relic, rank: 0 };
  const part = content.spelltanks.parts.find(id);
  return part && { kind: 'part', type: part, rank: 0 };
}
