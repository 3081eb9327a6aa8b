import type { GameTypes } from '../../engine/core/game.ts';
import type { Run } from '../../engine/runs/run.ts';
import type { Cabinet } from '../../ui/cabinet.ts';
import { Tags } from '../../ui/Meters.tsx';
import { labelsOf } from './accounts.ts';
import './RunSummary.css';

/** The build and the seed, which the pause menu, the end screen and a replay all show. */
export function RunSummary<T extends GameTypes, Profile>({
  cabinet,
  run,
}: {
  cabinet: Cabinet<T, Profile>;
  run: Run<T>;
}) {
  return (
    <div class="run-column">
      <p>
        <span class="quiet">Seed </span>
        <span class="seed">{run.premise.seed}</span>
        <Tags labels={labelsOf(cabinet, run)} />
      </p>
      <h3 class="caption inked">Build</h3>
      <cabinet.Build content={run.loaded.content} state={run.state} />
    </div>
  );
}
