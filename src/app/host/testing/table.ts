// The toy game at a desk, in a page that each call loads afresh.

import * as z from 'zod';
import { defineFormat } from '../../../engine/runs/format.ts';
import { type Drifter, drifter, ROCK_TICKS } from '../../../engine/testing/drifter.ts';
import { must } from '../../../engine/testing/must.ts';
import type { ProfileRules } from '../../../platform/storage/profile.ts';
import { openPage } from '../../../platform/testing/page.ts';
import type { Cabinet } from '../../../ui/cabinet.ts';

const logbookSchema = z.object({ voyages: z.array(z.string()) });
type Logbook = z.infer<typeof logbookSchema>;
const format = defineFormat('logbook', logbookSchema);

export const logbook: ProfileRules<Drifter, Logbook> = {
  format,
  empty: { voyages: [] },
  bank: ({ voyages }, _, state, outcome) => ({ voyages: [...voyages, `${outcome} at ${state.tick}`] }),
  outfit: ({ voyages }, setup) => ({ ...setup, lastReach: 1 + voyages.length }),
};
export const SETUP = { lastReach: 9 };

const nothing = () => null;
const theme = {} as Cabinet<Drifter, Logbook>['themes']['menu'];

const cabinet: Cabinet<Drifter, Logbook> = {
  game: drifter,
  themes: { menu: theme },
  profile: logbook,
  defaultSetup: SETUP,
  goals: (_, { score }) => ({ try: score >= 1, finish: score >= 4, master: score >= 100 }),
  holdings: {
    of: drifter.build,
    look: ({ cargoes }, id) => ({ name: cargoes.get(id).name, picture: undefined }),
  },
  rank: () => ({ ranked: false, labels: [] }),
  ending: () => ({ title: 'Ashore', cause: 'The voyage ended.', picture: undefined, figures: [] }),
  Menu: nothing,
  Play: nothing,
  Build: nothing,
  Guide: nothing,
};

export async function sitDown(changes: Partial<typeof cabinet> = {}, formats = [format]) {
  const page = await openPage(formats);
  const { Desk } = await import('../desk.ts');
  const desk = new Desk({ ...cabinet, ...changes });
  const steer = (side: number, ticks: number) => {
    const session = must(desk.session.value);
    for (let tick = 0; tick < ticks; tick++) session.send([side * session.run.state.rockSide]);
  };
  const sink = () => steer(1, 3 * ROCK_TICKS);
  return { ...page, desk, sink, dodge: (ticks: number) => steer(-1, ticks) };
}
