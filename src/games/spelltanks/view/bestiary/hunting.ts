// Where parts come from, in the player's terms.

import type { Content, Dungeon, Preset } from '../../rules/content-types.ts';
import type { Part } from '../../rules/gun/parts.ts';
import type { Hunt } from '../../rules/state.ts';
import type { Profile } from '../profile-format.ts';

/** What the bestiary is read with. */
export interface Hunter {
  content: Content;
  profile: Profile;
  /** Those of the run, when it is read in one. */
  hunts?: readonly Hunt[];
}

export function tanksOf({ presets, boss }: Dungeon): Preset[] {
  return [...presets, boss];
}

export function carriersOf({ dungeons }: Content, part: Part): { dungeon: Dungeon; preset: Preset }[] {
  return dungeons.flatMap((dungeon) =>
    tanksOf(dungeon)
      .filter(({ carries }) => carries.includes(part))
      .map((preset) => ({ dungeon, preset })),
  );
}

/** The most kills of this preset that its next drop can take. */
export function killsToCertainDrop({ campaign }: Content, hunts: readonly Hunt[], { id }: Preset): number {
  return Math.max(1, campaign.drops.pity - (hunts.find(({ preset }) => preset === id)?.dry ?? 0));
}

export function dropRuleOf({ campaign }: Content, isBoss: boolean): string {
  const { percent, pity, ofBoss } = campaign.drops;
  const when = isBoss
    ? `A boss always drops ${ofBoss} of its parts.`
    : `Each kill has a ${percent}% chance to drop one of its parts, and one kill in ${pity} is sure to.`;
  return `${when} None comes twice until all have come.`;
}

export function otherSourcesOf({ campaign, firstProjectile }: Content, part: Part): string {
  if (part === firstProjectile) return 'Every run starts with it.';
  if (part.kind === 'projectile') return 'A forge may offer it.';
  const givers = campaign.gifts.includes(part.id) ? 'The first gift or a forge' : 'A forge';
  return `${givers} may offer it, and a summon circle may pay with it.`;
}
