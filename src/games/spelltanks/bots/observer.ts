import { noteBlow, type Observer } from '../../../engine/balance/observer.ts';
import { partsIn } from '../rules/gun/parts.ts';
import type { Spelltanks } from '../rules/state.ts';

/** No part is ever refused, so finding one counts as its offer, and putting it in the gun as its pick. */
export const observer: Observer<Spelltanks> = {
  unit: 'room',
  // The rooms that a win explores depend on its maps.
  yardstick: 'wins',
  dials: {},
  upgrades: ({ parts }) => parts.all,
  watch(_, state, log) {
    let mounted = partsIn(state.row);
    return {
      hear(event) {
        noteBlow(log, event);
        if (event.type === 'found') log.offered([event.part]);
        if (event.type !== 'built') return;
        for (const part of partsIn(state.row)) {
          const at = mounted.indexOf(part);
          if (at < 0) log.picked(part.id);
          else mounted.splice(at, 1);
        }
        mounted = partsIn(state.row);
      },
    };
  },
};
