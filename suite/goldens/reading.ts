import { readFileSync } from 'node:fs';
import { readFile } from '../../src/engine/runs/file.ts';
import { replayFormat } from '../../src/engine/runs/replay.ts';
import { GOLDENS_FOLDER, replayPath } from './paths.ts';

export function goldenOf(game: string, name: string) {
  return readFile(replayFormat, readFileSync(replayPath(GOLDENS_FOLDER, game, name))).data;
}
