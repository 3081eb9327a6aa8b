// Makes saves of moments that would take minutes to play to. It needs Vite, which loads the content.

import { heroOf } from '../../src/engine/arena/bodies.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { autoplay } from '../../src/games/stillshot/bots/autoplay.ts';
import { campOf, withCamp, withFinds } from '../../src/games/stillshot/rules/camp/camp.ts';
import { EMPTY_PROFILE, profileFormat } from '../../src/games/stillshot/rules/camp/profile-format.ts';
import { FRESH } from '../../src/games/stillshot/rules/encounter.ts';
import { stillshot } from '../../src/games/stillshot/rules/game.ts';
import { enterRoom } from '../../src/games/stillshot/rules/rooms.ts';
import { PLAIN_SETUP } from '../../src/games/stillshot/rules/state.ts';
import { beforeDeath, exportOf, playUntil, STILL } from './staging.ts';

const loaded = stillshot.content.load();
export const { content } = loaded;
const LEAD_TICKS = 20;

/** At the entrance of a room. `abilities` are ids without their pack's name. */
export function runAt(room: number, setup = {}, abilities: string[] = []) {
  const run = new Run(stillshot, loaded, { seed: 'staged', setup: { ...PLAIN_SETUP, ...setup } });
  const build = abilities.map((name) => ({ type: content.abilities.get(`stillshot:${name}`), rank: 0 }));
  Object.assign(run.state, enterRoom(content, { ...run.state, room, cleared: room - 1, build }, FRESH, 0));
  return run;
}

export function playedBy(run, isThere) {
  const bot = autoplay.createBot('expert', content, openStream('staged', 'bot'));
  while (!isThere(run.state) && !run.state.outcome) run.apply(bot.decide(run.state));
  return run;
}

/** A little before something that happens to a hero who stands still. `makeRun` must give the same run each time. */
function shortlyBefore(makeRun, hasHappened) {
  const { tick } = playUntil(makeRun(), STILL, hasHappened).state;
  return playUntil(makeRun(), STILL, (state) => state.tick >= tick - LEAD_TICKS);
}

function withHealth(run, health: number) {
  heroOf(run.state.encounter.arena).health = health;
  return run;
}

/** A boss that dies at the first hit, and so pays money and an item at once. */
function frailBoss(room: number) {
  const run = playUntil(runAt(room), STILL, ({ encounter }) => encounter.arena.bodies.length > 1);
  run.state.encounter.arena.bodies[1].health = 1;
  return run;
}

const MOMENTS = {
  hit: () =>
    shortlyBefore(
      () => runAt(10),
      ({ tally }) => tally.damageTaken > 0,
    ),
  clear: () => frailBoss(10),
  angel: () => withHealth(runAt(5), 100),
  death: () =>
    beforeDeath(() => {
      const run = withHealth(runAt(10), 1);
      Object.assign(run.state, {
        money: 123,
        finds: [{ type: content.items.get('stillshot:cloak'), rarity: 1 }],
      });
      return run;
    }),
  victory: () => frailBoss(20),
};

/** Two spare bows, which merge with the one that is worn, a crossbow, and coins for an upgrade. */
function savedUpProfile() {
  const finds = ['bow', 'bow', 'crossbow'].map((name) => ({
    type: content.items.get(`stillshot:${name}`),
    rarity: 0,
  }));
  return withCamp(EMPTY_PROFILE, {
    ...withFinds(campOf(EMPTY_PROFILE, content.firstClass), finds),
    coins: 500,
  });
}

/** At its very start, on a seed whose first fight gives a level to a hero who walks in and stands still. */
function easyRun() {
  for (let attempt = 0; attempt < 100; attempt++) {
    const newRun = () => new Run(stillshot, loaded, { seed: `easy ${attempt}`, setup: PLAIN_SETUP });
    const trial = playUntil(newRun(), { ...STILL, move: { x: 0, y: -1 } }, ({ room }) => room === 1);
    const { rows } = trial.state.encounter.arena.layout;
    const isOpen = rows.every((row) => row.slice(4, 7) === '...');
    if (
      isOpen &&
      playUntil(trial, STILL, ({ offer, outcome, tick }) => offer || outcome || tick > 1500).state.offer
    )
      return newRun();
  }
  throw new Error('no seed is easy enough');
}

export function saveOf(run, profile = EMPTY_PROFILE) {
  return exportOf(run, profileFormat, profile);
}

export function stagedSave(moment: keyof typeof MOMENTS | 'savedUp') {
  if (moment !== 'savedUp') return saveOf(MOMENTS[moment]());
  return saveOf(easyRun(), savedUpProfile());
}
