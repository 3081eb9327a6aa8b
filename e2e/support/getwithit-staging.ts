// Makes saves of moments that would take minutes to play to. It needs Vite, which loads the content.

import { heroOf } from '../../src/engine/arena/bodies.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { inputsOn } from '../../src/engine/runs/tape.ts';
import { getwithit } from '../../src/games/getwithit/rules/game.ts';
import { centreOver } from '../../src/games/getwithit/rules/knight-shape.ts';
import { footOf } from '../../src/games/getwithit/rules/shapes.ts';
import { profileRules } from '../../src/games/getwithit/view/profile.ts';
import { exportOf } from './staging.ts';

await getwithit.load();
const loaded = getwithit.content.load();
export const LEVELS = loaded.content.levels.all;

/** The knight is put down there, with every dialogue on the way heard. Its replay starts from that. */
export function runAt(level, foot) {
  const run = new Run(getwithit, loaded, { seed: 'staged', setup: { level: level.id, oneLife: false } });
  const { knight, rig } = run.state.climb;
  const { x, y } = centreOver(foot);
  run.state.heard = level.dialogues.map((_, index) => index);
  rig.shift({ x: x - knight.x, y: y - knight.y });
  run.apply([]);
  run.apply([]);
  return new Run(getwithit, loaded, run.premise, run.moment());
}

const MOMENTS = {
  /** The first level's last words have begun. */
  door: () => runAt(LEVELS[0], footOf(LEVELS[0].goal)),
  lady: () => runAt(LEVELS.at(-1), footOf(LEVELS.at(-1).goal)),
  /** He is about to fall out of the level. */
  death: () => runAt(LEVELS[0], { x: LEVELS[0].start.x, y: LEVELS[0].bounds.bottom + 6 }),
  /** He has one heart, and stands in the first goblin's way. */
  cornered() {
    const run = runAt(LEVELS[0], footOf(LEVELS[0].enemies[0]));
    heroOf(run.state.climb.arena).health = 1;
    return new Run(getwithit, loaded, run.premise, run.moment());
  },
  checkpoint: () => runAt(LEVELS[0], LEVELS[0].checkpoints[0]),
};

/** What a replay's knight did: how far he rose from where he began, how he ended, and what was heard. */
export function watch({ seed, setup, origin, tape }) {
  const run = new Run(getwithit, loaded, { seed, setup }, origin);
  const startY = run.state.climb.knight.y;
  const events = [];
  let rise = 0;
  for (const input of inputsOn(tape)) {
    run.apply(input, ({ type }) => events.push(type));
    rise = Math.max(rise, startY - run.state.climb.knight.y);
  }
  run.dispose();
  return { rise, events, knight: run.state.climb.knight, hammer: run.state.climb.hammer };
}

export function saveOf(run, profile = profileRules.empty) {
  return exportOf(run, profileRules.format, profile);
}

export function stagedSave(moment: keyof typeof MOMENTS) {
  return saveOf(MOMENTS[moment]());
}
