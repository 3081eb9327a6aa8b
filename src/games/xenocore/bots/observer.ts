import { noteBlow, type Observer } from '../../../engine/balance/observer.ts';
import type { Stage, Xenocore } from '../rules/state.ts';

function upgradesOn(stage: Stage): string[] {
  if (stage.kind === 'cards') return stage.cards.map(({ type }) => type.id);
  return stage.kind === 'shop' ? stage.wares.flatMap(({ card }) => card?.type.id ?? []) : [];
}

export const observer: Observer<Xenocore> = {
  unit: 'room',
  yardstick: 'depth',
  dials: {
    hardship: {
      settings: ({ hardships }) => hardships.all,
      turn: (_, { hardships }, id) => ({ hardships: [...new Set([...hardships, id])] }),
    },
  },
  upgrades: ({ upgrades }) => upgrades.all,
  watch(_, state, log) {
    // A stall may open many times, on the same wares.
    let lastOffer: Stage | undefined;
    return {
      hear(event) {
        noteBlow(log, event);
        if (event.type === 'taken') log.picked(event.upgrade);
        if ((event.type === 'cardsDealt' || event.type === 'shopOpened') && state.stage !== lastOffer) {
          lastOffer = state.stage;
          log.offered(upgradesOn(lastOffer));
        }
      },
    };
  },
};
