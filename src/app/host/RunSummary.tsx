import type { GameTypes } from '../../engine/core/game.ts';
import type { Run } from '../../engine/runs/run.ts';
import { Tags } from '../../ui/Meters.tsx';
import type { Desk } from './desk.ts';
import './RunSummary.css';

/** The build and the seed, which the pause menu and the end screen both show. */
export function RunSummary<T extends GameTypes, Profile>({
  desk,
  run,
}: {
  desk: Desk<T, Profile>;
  run: Run<T>;
}) {
  return (
    <div class="run-column">
      <p>
        <span class="quiet">Seed </span>
        <span class="seed">{run.premise.seed}</span>
        <Tags labels={desk.labelsOf(run)} />
      </p>
      <h3 class="caption inked">Build</h3>
      <desk.cabinet.Build content={run.loaded.content} state={run.state} />
    </div>
  );
}
