// Doors, cards and wares.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { least } from '../../../engine/core/maths.ts';
import { pickOne, rollInt, type Stream } from '../../../engine/core/random.ts';
import type { Card, Content } from '../rules/content-types.ts';
import { placeOf } from '../rules/route.ts';
import type { Command, Reward, State } from '../rules/state.ts';
import { FIGHTS_PER_REGION } from '../rules/tuning.ts';
import { cardsOfElement, worthOf } from './appraisal.ts';

/** On the scale of a card's worth. */
const DOOR_WORTH = { element: 9, perKin: 0.4, boomerang: 9.5, health: 5, currency: 5, currencyBeforeShop: 8 };
const WORTH_OF_FULL_HEAL = 16;
const WORTH_OF_FAVOURITE = 6;
/** A ware worth less than this is not worth its gems. */
const WORTH_OF_LEAVING = 4;

export interface Chooser {
  /** Which of the doors, from the left. */
  door(state: State): number;
  command(state: State, options: readonly Command[]): Command;
}

export function chooseCarelessly(stream: Stream): Chooser {
  return {
    door: ({ doors }) => rollInt(stream, 0, doors.length - 1),
    command: (_, options) => pickOne(stream, options),
  };
}

function worthOfHealth({ encounter }: State): number {
  const { health, maxHealth } = heroOf(encounter.arena);
  return DOOR_WORTH.health + WORTH_OF_FULL_HEAL * (1 - health / maxHealth);
}

/** `favourite` is the id of an element to prefer. */
export function chooseWithCare(content: Content, favourite?: string): Chooser {
  function worthOfDoor(state: State, reward: Reward): number {
    if (reward.kind === 'health') return worthOfHealth(state);
    if (reward.kind === 'boomerang') return DOOR_WORTH.boomerang;
    if (reward.kind === 'element') {
      const kinship = cardsOfElement(state.build, reward.element) * DOOR_WORTH.perKin;
      return DOOR_WORTH.element + kinship + (reward.element === favourite ? WORTH_OF_FAVOURITE : 0);
    }
    const shopIsNear = placeOf(content, state.room + 1).step >= FIGHTS_PER_REGION - 1;
    return shopIsNear ? DOOR_WORTH.currencyBeforeShop : DOOR_WORTH.currency;
  }

  function worthOfCard({ build }: State, card: Card): number {
    const isFavourite = card.type.elements.some((element) => element === favourite);
    return worthOf(content, build, card) + (isFavourite ? WORTH_OF_FAVOURITE : 0);
  }

  function worthOfCommand(state: State, command: Command): number {
    const { stage } = state;
    if (command.type === 'take' && stage.kind === 'cards') {
      const card = stage.cards[command.card];
      return card ? worthOfCard(state, card) : 0;
    }
    if (command.type !== 'buy' || stage.kind !== 'shop') return WORTH_OF_LEAVING;
    const card = stage.wares[command.ware]?.card;
    return card ? worthOfCard(state, card) : worthOfHealth(state);
  }

  return {
    door(state) {
      const worths = state.doors.map((reward) => worthOfDoor(state, reward));
      return worths.indexOf(Math.max(...worths));
    },
    command: (state, options) =>
      least(options, (command) => -worthOfCommand(state, command)) ?? { type: 'leave' },
  };
}
