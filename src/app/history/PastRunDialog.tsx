import { BadInput } from '../../engine/core/bad-input.ts';
import type { GameTypes } from '../../engine/core/game.ts';
import type { PastRun } from '../../engine/runs/history.ts';
import type { Replay } from '../../engine/runs/replay.ts';
import { notify } from '../../platform/notices.ts';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { saveReplay } from '../../ui/SaveReplayButton.tsx';
import type { Front } from '../host/front.ts';
import { AccountView } from './AccountView.tsx';

interface PastRunDialogProps<T extends GameTypes, Profile> {
  front: Front<T, Profile>;
  run: PastRun;
  onClose(): void;
}

export function PastRunDialog<T extends GameTypes, Profile>({
  front,
  run,
  onClose,
}: PastRunDialogProps<T, Profile>) {
  const { history, cabinet } = front.desk;
  const isKept = history.hasReplay(run);

  function withReplay(use: (replay: Replay) => void): void {
    try {
      use(history.replayOf(run));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      notify({
        title: 'This replay cannot be opened',
        lines: [`Its stored copy is unusable: ${error.message}.`],
      });
    }
  }

  const buttons = (
    <ButtonRow>
      {isKept && (
        <Button first tone="action" icon="play" onPress={() => withReplay((replay) => front.watch(replay))}>
          Watch
        </Button>
      )}
      {isKept && <Button onPress={() => withReplay(saveReplay)}>Save replay</Button>}
      <Button onPress={() => front.start({ setup: cabinet.defaultSetup, seed: run.seed })}>
        Play this seed
      </Button>
    </ButtonRow>
  );
  return (
    <Dialog title={`Run ${run.number}`} wide reading onClose={onClose} footer={buttons}>
      <p>
        {run.cause} <span class="quiet">{run.day}</span>
      </p>
      <AccountView front={front} account={run} />
      {!isKept && <p class="quiet">Its replay made room for newer ones.</p>}
    </Dialog>
  );
}
