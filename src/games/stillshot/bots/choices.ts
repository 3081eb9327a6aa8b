// Level-ups and the angel.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { least } from '../../../engine/core/maths.ts';
import { pickOne, type Stream } from '../../../engine/core/random.ts';
import { angelsHealing, optionsOf } from '../rules/choices.ts';
import type { Content } from '../rules/content-types.ts';
import { heroIn, kitOf } from '../rules/gear/hero.ts';
import { withCard } from '../rules/offers.ts';
import type { Command, Offer, State } from '../rules/state.ts';
import { strengthOf } from './appraisal.ts';

/** A blessing lasts, so healing counts as if the hero had this share of their health in hand besides. */
const HEALTH_TO_COME = 0.9;

export type Chooser = (state: State, offer: Offer) => Command;

export function chooseCarelessly(stream: Stream): Chooser {
  return (_, offer) => pickOne(stream, optionsOf(offer));
}

function gainOfHealing(content: Content, state: State): number {
  const { health, maxHealth } = heroOf(state.encounter.arena);
  const healing = Math.min(maxHealth - health, angelsHealing(content, state));
  return 1 + healing / (health + HEALTH_TO_COME * maxHealth);
}

export function chooseWithCare(content: Content): Chooser {
  return (state, offer) => {
    const hero = heroIn(content, state.outfit);
    const strengthAfter = (command: Command) => {
      const card = command.type === 'take' ? offer.cards[command.card] : undefined;
      const build = card ? withCard(state.build, card) : state.build;
      const strength = strengthOf(content, hero, kitOf(hero, build, state.course.challenge?.perks));
      return card ? strength : strength * gainOfHealing(content, state);
    };
    return least(optionsOf(offer), (command) => -strengthAfter(command)) ?? { type: 'heal' };
  };
}
