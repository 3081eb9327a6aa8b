import type { GameTypes } from '../engine/core/game.ts';
import { replayBytes, replayFileName } from '../engine/runs/replay.ts';
import type { Run } from '../engine/runs/run.ts';
import { download } from '../platform/download.ts';
import { Button } from './Button.tsx';

export function saveReplay<T extends GameTypes>(run: Run<T>): void {
  download(replayFileName(run.game.id, run.premise.seed, `${run.progress.score}`), replayBytes(run));
}

export function SaveReplayButton<T extends GameTypes>({ run }: { run: Run<T> }) {
  return <Button onPress={() => saveReplay(run)}>Save replay</Button>;
}
