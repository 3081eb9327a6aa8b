import type { GameTypes } from '../engine/core/game.ts';
import { writeFile } from '../engine/runs/file.ts';
import { type Replay, replayFileName, replayFormat, replayOf } from '../engine/runs/replay.ts';
import type { Run } from '../engine/runs/run.ts';
import { download } from '../platform/download.ts';
import { Button } from './Button.tsx';

export function saveReplay(replay: Replay): void {
  download(
    replayFileName(replay.game, replay.seed, `${replay.result.score}`),
    writeFile(replayFormat, replay),
  );
}

export function SaveReplayButton<T extends GameTypes>({ run }: { run: Run<T> }) {
  return <Button onPress={() => saveReplay(replayOf(run))}>Save replay</Button>;
}
