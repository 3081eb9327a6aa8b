// Cards, wares and the gun.

import { heroOf } from '../../../engine/arena/bodies.ts';
import type { World } from '../../../engine/arena/state.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { least } from '../../../engine/core/maths.ts';
import { editsWith, estimateOf, rearrangementsOf } from '../../spelltanks/bots/public.ts';
import { type Row, sparesBeside } from '../../spelltanks/rules/public.ts';
import { worthOf, worthOfEffects } from '../../xenocore/bots/public.ts';
import type { Content } from '../rules/content-types.ts';
import { arenaOf, type Card, type Command, type State } from '../rules/state.ts';

/** On Xenocore's scale, where a decent card is worth about 10. */
const WORTH = { doubledGun: 22, part: 4, fullHealing: 26, leaving: 4 };
/** An edit is made for this much gain, so that near equals are not swapped to and fro. */
const PROMISING = 1.04;

function worthOfGun(world: World, row: Row): number {
  return estimateOf(world, row).worth;
}

function worthOfCard(content: Content, state: State, card: Card): number {
  const { build } = state;
  if (card.kind === 'upgrade') return worthOf(content.xenocore, build.upgrades, card);
  if (card.kind !== 'part') return worthOfEffects(card);
  const world = worldOf(content, arenaOf(state));
  const best = Math.max(0, ...editsWith(build.row, card.type).map((row) => worthOfGun(world, row)));
  return WORTH.part + WORTH.doubledGun * Math.min(1, best / Math.max(1, worthOfGun(world, build.row)) - 1);
}

export function chooseWithCare(content: Content, state: State, options: readonly Command[]): Command {
  const { offer } = state;
  const { health, maxHealth } = heroOf(arenaOf(state));
  function worthOfOption(option: Command): number {
    if (option.type === 'leave') return WORTH.leaving;
    const taken = option.type === 'take' && offer?.kind === 'cards' && offer.cards[option.card];
    const card =
      taken || (option.type === 'purchase' && offer?.kind === 'shop' && offer.wares[option.ware]?.card);
    return card ? worthOfCard(content, state, card) : WORTH.fullHealing * (1 - health / maxHealth);
  }
  return least(options, (option) => -worthOfOption(option)) ?? { type: 'leave' };
}

/** The best single change to the gun, if any is worth making. */
export function betterGun(content: Content, state: State): Row | undefined {
  const { row, parts } = state.build;
  const world = worldOf(content, arenaOf(state));
  const spares = [...new Set(sparesBeside(parts, row))];
  const rows = [...spares.flatMap((part) => editsWith(row, part)), ...rearrangementsOf(row)];
  const best = least(rows, (other) => -worthOfGun(world, other));
  return best && worthOfGun(world, best) > worthOfGun(world, row) * PROMISING ? best : undefined;
}
