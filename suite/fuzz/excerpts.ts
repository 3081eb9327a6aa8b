// Real runs to spoil: short stretches of the golden replays, which are always of today's rules.

import { readFileSync } from 'node:fs';
import { readFile } from '../../src/engine/runs/file.ts';
import { startOfReplay } from '../../src/engine/runs/playback.ts';
import { replayFormat, replayOf } from '../../src/engine/runs/replay.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { tailOf, takeSnapshot } from '../../src/engine/runs/snapshot.ts';
import { inputsOn } from '../../src/engine/runs/tape.ts';
import { sampleOrFull } from '../../src/engine/testing/counts.ts';
import type { TestedGame } from '../games.ts';
import { GOLDENS_FOLDER, replayPath } from '../goldens/paths.ts';

/** Past the first hash, which comes after a second. */
const INPUTS_IN_AN_EXCERPT = sampleOrFull(70, 200);
const EXCERPTS = sampleOrFull(2, 40);
const FURTHEST_INPUT = sampleOrFull(700, Number.POSITIVE_INFINITY);

function excerptFrom(whole: Run, inputs: unknown[]) {
  const { game, loaded, premise } = whole;
  const run = new Run(game, loaded, premise, whole.moment());
  const snapshot = takeSnapshot(run);
  for (const input of inputs) run.apply(input);
  const stored = { snapshot, bundle: loaded.bundle, tapes: [], tail: tailOf(run) };
  // As they would come from a file, with nothing shared and nothing undefined.
  const copies = JSON.parse(JSON.stringify({ stored, replay: replayOf(run) }));
  run.dispose();
  return { ...copies, loaded, premise, inputs };
}

export function excerptsOf({ id, game }: TestedGame) {
  const replay = readFile(replayFormat, readFileSync(replayPath(GOLDENS_FOLDER, id, 'expert'))).data;
  const inputs = [...inputsOn(replay.tape)].slice(0, FURTHEST_INPUT);
  const spacing = Math.max(1, Math.floor((inputs.length - INPUTS_IN_AN_EXCERPT) / EXCERPTS));
  const run = startOfReplay(game, replay);
  const excerpts = [];
  for (let at = 1; excerpts.length < EXCERPTS && at < inputs.length; at++) {
    run.apply(inputs[at - 1]);
    if (at % spacing === 0) excerpts.push(excerptFrom(run, inputs.slice(at, at + INPUTS_IN_AN_EXCERPT)));
  }
  run.dispose();
  return excerpts;
}
