// Makes saves of moments that would take minutes to play to. It needs Vite, which loads the content.

import { heroOf } from '../../src/engine/arena/bodies.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { withCard, wouldServe } from '../../src/games/xenocore/rules/build.ts';
import { xenocore } from '../../src/games/xenocore/rules/game.ts';
import { enterRoom } from '../../src/games/xenocore/rules/rooms.ts';
import { lastRoom } from '../../src/games/xenocore/rules/route.ts';
import { ROOMS_PER_REGION } from '../../src/games/xenocore/rules/tuning.ts';
import { profileFormat } from '../../src/games/xenocore/view/profile-format.ts';
import { beforeDeath, exportOf, playUntil, STILL } from './staging.ts';

const loaded = xenocore.content.load();
const { content } = loaded;
const NORTH = { ...STILL, move: { x: 0, y: -1 } };

/** One with a spell and a dozen other upgrades, whose next elemental one adds a wave. */
function lateRun(room: number) {
  const run = new Run(xenocore, loaded, { seed: 'staged', setup: { hardships: [] } });
  const { state } = run;
  let build = [];
  for (const { id } of state.elements) {
    const own = content.upgrades.all.filter(({ elements }) => elements.includes(id));
    for (const [place, type] of own.slice(0, 6).entries()) {
      if (wouldServe(content, build, type)) build = withCard(build, { type, rank: place % 3 });
    }
  }
  const reward = { kind: 'element', element: state.elements[0].id };
  const journey = { ...state, room, build, reward, elementalTaken: 1 };
  Object.assign(state, enterRoom(content, journey, { health: 80, vitality: 0, energy: 100, coins: 999 }, 0));
  return run;
}

function emptied(run) {
  run.state.encounter.arena.waves = [];
  return run;
}

const MOMENTS = {
  cards: () => playUntil(emptied(lateRun(5)), STILL, ({ stage }) => stage.kind === 'cards'),
  shop: () => playUntil(lateRun(ROOMS_PER_REGION - 1), NORTH, ({ stage }) => stage.browsing),
  /** The next tick is fatal. */
  death: () =>
    beforeDeath(() => {
      const run = lateRun(5);
      heroOf(run.state.encounter.arena).health = 1;
      return run;
    }),
  /** The last room is empty, so the run is won in a moment. */
  victory: () => emptied(lateRun(lastRoom(content))),
};

export function saveOf(run, profile = { deaths: 0, wins: 0, seen: [], hardships: [] }) {
  return exportOf(run, profileFormat, profile);
}

export function stagedSave(moment: keyof typeof MOMENTS) {
  return saveOf(MOMENTS[moment]());
}
