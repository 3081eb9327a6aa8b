import { noteBlow, type Observer } from '../../../engine/balance/observer.ts';
import type { Content } from '../rules/content-types.ts';
import { startingOutfit } from '../rules/gear/hero.ts';
import { type Outfit, plainPiece } from '../rules/gear/outfit.ts';
import type { Stillshot } from '../rules/state.ts';

/** The starting gear of the weapon's class, with a plain copy of it in hand. */
export function armedWith(content: Content, weaponId: string): Outfit {
  const outfit = startingOutfit(content.classes.get(content.items.get(weaponId).class));
  const others = outfit.pieces.filter(({ type }) => content.items.get(type).slot !== 'weapon');
  return { ...outfit, pieces: [plainPiece(weaponId), ...others] };
}

export const observer: Observer<Stillshot> = {
  unit: 'room',
  yardstick: 'depth',
  dials: {
    chapter: {
      settings: ({ courses }) => courses.all,
      turn: (_, setup, course) => ({ ...setup, course }),
    },
    class: {
      settings: ({ classes }) => classes.all,
      turn: ({ classes }, setup, id) => ({ ...setup, outfit: startingOutfit(classes.get(id)) }),
    },
    weapon: {
      settings: ({ items }) => items.all.filter(({ attack }) => attack),
      turn: (content, setup, id) => ({ ...setup, outfit: armedWith(content, id) }),
    },
  },
  upgrades: ({ abilities }) => abilities.all,
  watch: (_, state, log) => ({
    hear(event) {
      noteBlow(log, event);
      if (event.type === 'offered') log.offered(state.offer?.cards.map(({ type }) => type.id) ?? []);
      if (event.type === 'taken') log.picked(event.ability);
    },
  }),
};
