import { useState } from 'preact/hooks';
import type { GameTypes } from '../../engine/core/game.ts';
import type { PastRun } from '../../engine/runs/history.ts';
import { audio } from '../../platform/audio/audio.ts';
import { ButtonRow } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Icon, type IconName, Picture } from '../../ui/Icon.tsx';
import { Tags } from '../../ui/Meters.tsx';
import { uiSounds } from '../../ui/sounds.ts';
import { openReplayFile } from '../files/replay-file.ts';
import type { Front } from '../host/front.ts';
import { pictureOf } from './AccountView.tsx';
import { PastRunDialog } from './PastRunDialog.tsx';
import './History.css';

const OUTCOMES: Record<PastRun['outcome'], IconName> = { won: 'trophy', lost: 'skull', unfinished: 'close' };

interface RowProps<T extends GameTypes, Profile> {
  front: Front<T, Profile>;
  run: PastRun;
  onPress(): void;
}

function Row<T extends GameTypes, Profile>({ front, run, onPress }: RowProps<T, Profile>) {
  const pictures = run.build.flatMap(({ id }) => pictureOf(front, id) ?? []);
  const press = () => {
    audio.play(uiSounds.open);
    onPress();
  };
  return (
    <button type="button" class="past-run slab" onClick={press}>
      <Icon name={OUTCOMES[run.outcome]} />
      <span class="past-run-head">
        <strong class="inked">
          {front.card.depthName} {run.depth} · Score {run.score}
        </strong>
        <Tags labels={run.labels} />
      </span>
      <span class="past-run-day">{run.day}</span>
      <span class="past-run-cause">{run.cause}</span>
      <span class="past-run-build">
        {pictures.map((picture, place) => (
          <Picture key={place} src={picture} />
        ))}
      </span>
    </button>
  );
}

/** A game's latest runs, each with its build and its replay. */
export function History<T extends GameTypes, Profile>({ front }: { front: Front<T, Profile> }) {
  const [runs] = useState(() => front.desk.history.runs);
  const [chosen, setChosen] = useState<PastRun>();
  const opener = (
    <ButtonRow>
      <FileButton onFile={(file) => void openReplayFile(file)}>Open a replay</FileButton>
    </ButtonRow>
  );
  return (
    <>
      <Dialog title="History" wide onClose={() => front.closeOverlay()} footer={opener}>
        {runs.length === 0 && (
          <p>
            Each run that ends is listed here, with its build and its replay. You can also open a replay file,
            or drop one anywhere on the page.
          </p>
        )}
        <div class="past-runs" data-scrolls>
          {runs.map((run) => (
            <Row key={run.number} front={front} run={run} onPress={() => setChosen(run)} />
          ))}
        </div>
      </Dialog>
      {chosen && <PastRunDialog front={front} run={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
