import { noteBlow, type Observer } from '../../../engine/balance/observer.ts';
import type { Fold, Offer } from '../rules/state.ts';

function idsIn(offer: Offer | null): string[] {
  const cards = offer?.kind === 'shop' ? offer.wares.map(({ card }) => card) : (offer?.cards ?? []);
  return cards.flatMap((card) => card?.type.id ?? []);
}

export const observer: Observer<Fold> = {
  unit: 'floor',
  yardstick: 'wins',
  dials: {},
  upgrades: ({ relics, xenocore, stillshot, spelltanks }) => [
    ...relics.all,
    ...xenocore.upgrades.all,
    ...stillshot.abilities.all,
    ...spelltanks.parts.all,
  ],
  watch: (_, state, log) => ({
    hear(event) {
      noteBlow(log, event);
      if (event.type === 'offered') log.offered(idsIn(state.offer));
      else if (event.type === 'taken') log.picked(event.id);
      else if (event.type === 'shifted') log.closeOffers();
      else if (event.type === 'onBoard' && event.event.type === 'hurt') {
        const { source, amount } = event.event;
        log.suffered(source.cause === 'mine' ? 'Mine' : source.enemy, amount);
      }
    },
  }),
};
