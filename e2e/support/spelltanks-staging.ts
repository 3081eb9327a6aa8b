// Saves of moments in Spelltanks. It needs Vite, which loads the content.

import { heroOf } from '../../src/engine/arena/bodies.ts';
import { padFor } from '../../src/engine/arena/pad.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { fittingsNamed, USE } from '../../src/games/spelltanks/rules/encounter.ts';
import { fixtureInReach } from '../../src/games/spelltanks/rules/fixtures.ts';
import { spelltanks } from '../../src/games/spelltanks/rules/game.ts';
import { planDungeon } from '../../src/games/spelltanks/rules/map.ts';
import { enterRoom } from '../../src/games/spelltanks/rules/rooms.ts';
import { CENTRE, SLOTS } from '../../src/games/spelltanks/rules/tuning.ts';
import { profileRules } from '../../src/games/spelltanks/view/profile.ts';
import { beforeDeath, exportOf, playUntil, STILL } from './staging.ts';

const loaded = spelltanks.content.load();
const { content } = loaded;
const LAST_LEVEL = content.dungeons.length - 1;
const GUN = [
  'seeker',
  'fan',
  'amplify',
  'amplify',
  'sharpen',
  'thrift',
  'pierce',
  'on-hit',
  'spark',
  'home',
  'arc',
];
const SPARES = 40;

/** With a full gun and dozens of spares, in the first room of a kind. Every room nearer the entrance is done with. */
function lateRun(level: number, kind: string, slots = SLOTS.most) {
  const run = new Run(spelltanks, loaded, { seed: 'staged', setup: {} });
  const rooms = planDungeon(content, 'staged', level);
  const at = rooms.findIndex((room) => room.kind === kind && room.distance > 1);
  const behind = rooms.filter(({ distance }) => distance < rooms[at].distance);
  for (const room of behind)
    Object.assign(room, { visited: true, cleared: true, used: room.kind !== 'spring' });
  const row = GUN.slice(0, 1 + slots).map((name) => content.parts.get(`spelltanks:${name}`));
  const journey = {
    ...run.state,
    ...{ level, rooms, at, row },
    explored: 12 * level + behind.length,
    parts: [content.firstProjectile, ...row, ...content.spells.slice(0, SPARES)],
    fittings: fittingsNamed(
      content,
      [1, 2].flatMap(() => content.campaign.bossFittings),
    ),
    hunts: [{ preset: content.dungeons[level].presets[0].id, kills: 3, dry: 3, drops: 0 }],
  };
  journey.tally.seen = content.dungeons
    .slice(0, level + 1)
    .flatMap(({ presets }) => presets.map(({ id }) => id));
  const condition = { health: 80, wounds: 35 };
  Object.assign(run.state, enterRoom(content, journey, { by: null, condition, resistancePercent: 0 }));
  return run;
}

function emptied(run) {
  run.state.arena.waves = [];
  return playUntil(run, STILL, ({ arena }) => arena.cleared);
}

function atFixture(run) {
  Object.assign(heroOf(run.state.arena), { x: CENTRE.x, y: CENTRE.y + 90 });
  return playUntil(run, STILL, (state) => fixtureInReach(content, state));
}

function doomed(run) {
  heroOf(run.state.arena).health = 1;
  return run;
}

const MOMENTS = {
  fight: () => lateRun(1, 'fight'),
  cleared: () => emptied(lateRun(1, 'boss')),
  forge() {
    const run = atFixture(emptied(lateRun(1, 'forge', 6)));
    run.apply(padFor({ ...STILL, buttons: USE }));
    return run;
  },
  circle: () => atFixture(lateRun(0, 'circle')),
  boss: () => lateRun(LAST_LEVEL, 'boss'),
  victory: () => playUntil(emptied(lateRun(LAST_LEVEL, 'boss')), STILL, ({ choice }) => choice),
  death: () => beforeDeath(() => doomed(lateRun(1, 'fight'))),
  endlessDeath: () =>
    beforeDeath(() => {
      const run = doomed(lateRun(LAST_LEVEL, 'fight'));
      Object.assign(run.state, { hasWon: true, level: LAST_LEVEL + content.dungeons.length });
      return run;
    }),
};

export function stagedSave(moment: keyof typeof MOMENTS) {
  return exportOf(MOMENTS[moment](), profileRules.format, profileRules.empty);
}
