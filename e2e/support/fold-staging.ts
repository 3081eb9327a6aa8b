// Makes saves of moments that would take minutes to play to. It needs Vite, which loads the content.

import { Run } from '../../src/engine/runs/run.ts';
import { fold } from '../../src/games/fold/rules/game.ts';
import { PORTAL_WAYS } from '../../src/games/fold/rules/tuning.ts';
import {
  atBoss,
  DOOR,
  inPortal,
  loaded,
  onBoard,
  portal,
  slime,
  sword,
} from '../../src/games/fold/testing/outing.ts';
import { area, FLOOR } from '../../src/games/getwithit/testing/yard.ts';
import { beforeDeath, exportOf } from './staging.ts';

/** From every game. Its meteors and companions win a mild fight for a hero who only stands there. */
const MIXED = [
  ...['spelltanks:seeker', 'spelltanks:ghost', 'spelltanks:split', 'xenocore:grave-throw', 'xenocore:hoard'],
  ...[
    'stillshot:meteor',
    'stillshot:owl',
    'stillshot:wolf',
    'stillshot:blaze',
    'fold:anvil-heart',
    'fold:inkpot',
  ],
];
const LATE = { floor: 5, cards: MIXED, passives: ['crawler:dodge'], gold: 150 };

/** The first floor's shafts become one that is finished by walking to the right. */
function withFlatShafts() {
  const hall = { rocks: [FLOOR], start: { x: 0, y: 0 }, goal: area(5, -3, 7, 0) };
  const shafts = loaded.content.shafts.all
    .filter(({ fromFloor }) => fromFloor === 1)
    .map(({ id, name }) => ({ id, name, ...hall }));
  return fold.content.load([{ name: 'halls.json', text: JSON.stringify({ shafts }) }]);
}

function runAt({ state }, played = loaded) {
  const run = new Run(fold, played, { seed: state.seed, setup: {} });
  Object.assign(run.state, state);
  run.recordFromHere();
  return run;
}

const MOMENTS = {
  /** One of each lies in a row to the hero's right, as mild as can be, and then the door. */
  portals() {
    const played = withFlatShafts();
    const row = [...PORTAL_WAYS.map((way) => portal(way, 2)), DOOR];
    return runAt(onBoard({ content: played.content, row, cards: MIXED, bag: [sword(5)] }), played);
  },
  /** A step to the right slays a foe, which two relics reward. Only a portal is then left. */
  relics() {
    const cards = ['fold:tally-stick', 'fold:inkpot'];
    return runAt(onBoard({ cards, row: [slime(2), portal('rift')], armour: 7 }));
  },
  /** The first hit is fatal, but for a second life. */
  revival: () => runAt(inPortal('gauntlet', { floor: 5, health: 1, cards: ['stillshot:second-life'] })),
  rift: () => runAt(inPortal('rift', LATE)),
  shaft: () => runAt(inPortal('shaft', LATE)),
  cards: () => runAt(inPortal('circle', LATE).winFight()),
  shop: () => runAt(onBoard({ ...LATE, row: [DOOR] }).walk('right')),
  lastBoard: () => runAt(atBoss(0, { ...LATE, passives: ['crawler:dodge', 'crawler:dodge'] })),
  /** The next tick is fatal. */
  death: () => beforeDeath(() => runAt(inPortal('gauntlet', { floor: 5, health: 1 }))),
  /** The last phase is empty, so the run is won in a moment. */
  victory() {
    const outing = atBoss(4, LATE);
    outing.arena.waves = [];
    return runAt(outing);
  },
};

export function stagedSave(moment: keyof typeof MOMENTS) {
  return exportOf(MOMENTS[moment]());
}
