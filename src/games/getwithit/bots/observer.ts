import { noteBlow, type Observer } from '../../../engine/balance/observer.ts';
import { ABYSS, CRUSHED } from '../rules/dangers.ts';
import type { GetWithIt } from '../rules/state.ts';

const FATES = new Map([
  [ABYSS, 'The abyss'],
  [CRUSHED, 'Moving ground'],
]);

export const observer: Observer<GetWithIt> = {
  unit: 'level',
  yardstick: 'depth',
  dials: {
    level: {
      settings: ({ levels }) => levels.all,
      turn: (_, setup, level) => ({ ...setup, level }),
    },
  },
  upgrades: () => [],
  watch: (_, state, log) => ({
    hear(event) {
      noteBlow(log, event);
      if (event.type === 'stageChanged' && state.stage.kind === 'dead')
        log.died(FATES.get(state.climb.hurtBy ?? ''));
    },
  }),
};
