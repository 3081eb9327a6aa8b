import { useState } from 'preact/hooks';
import type { GameTypes } from '../../engine/core/game.ts';
import { settings } from '../../platform/player-data.ts';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { ControlList } from '../../ui/Keys.tsx';
import { SaveReplayButton } from '../../ui/SaveReplayButton.tsx';
import { openSettings } from '../overlays.ts';
import { go } from '../router.ts';
import type { PlayingProps } from './playing-props.ts';
import { RunSummary } from './RunSummary.tsx';

function toggleFullscreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // Some browsers refuse a gamepad's press. The page then stays as it is.
  change.catch(() => {});
}

export function PauseMenu<T extends GameTypes, Profile>({ front, session }: PlayingProps<T, Profile>) {
  const { card, desk } = front;
  const [over, setOver] = useState<'guide' | 'restart'>();
  const { run } = session;
  const resume = () => session.resume(settings.value.assists);
  const { scheme, touch, mouse } = desk.cabinet.controlsIn?.(run.state) ?? card;
  const close = () => setOver(undefined);

  const buttons = (
    <>
      <ButtonRow>
        <Button first tone="action" onPress={resume}>
          Resume
        </Button>
        {desk.cabinet.PauseButtons && (
          <desk.cabinet.PauseButtons
            session={session}
            profile={desk.ledger.profile}
            onProfile={(update) => desk.updateProfileFrom(run, update)}
            onResume={resume}
          />
        )}
        <Button icon="help" label="How to play" onPress={() => setOver('guide')} />
        <Button icon="cog" label="Settings" onPress={openSettings} />
        {document.fullscreenEnabled && (
          <Button icon="fullscreen" label="Fullscreen" onPress={toggleFullscreen} />
        )}
      </ButtonRow>
      <ButtonRow>
        <SaveReplayButton run={run} />
        <Button onPress={() => setOver('restart')}>Restart</Button>
        <Button onPress={() => go('')}>Shelf</Button>
      </ButtonRow>
    </>
  );
  return (
    <>
      <Dialog title="Paused" class="pause-menu" wide reading onClose={resume} footer={buttons}>
        <div class="run-columns">
          <RunSummary cabinet={desk.cabinet} run={run} />
          <div class="run-column">
            <h3 class="caption inked">Controls</h3>
            <ControlList {...{ scheme, touch, mouse }} />
          </div>
        </div>
      </Dialog>
      {over === 'guide' && (
        <Dialog title="How to play" wide reading onClose={close}>
          <desk.cabinet.Guide content={run.loaded.content} />
        </Dialog>
      )}
      {over === 'restart' && (
        <Confirm
          title="Restart?"
          verb="Start new run"
          onCancel={close}
          onConfirm={() => front.restart({ ...run.premise, seed: '' })}
        >
          <p>This run ends here, and a new one starts on a fresh seed.</p>
        </Confirm>
      )}
    </>
  );
}
