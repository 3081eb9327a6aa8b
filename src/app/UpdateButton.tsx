import { useEffect, useState } from 'preact/hooks';
import { applyUpdate, lookForUpdate, updateIsReady } from '../platform/offline.ts';
import { vault } from '../platform/player-data.ts';
import { standingIn } from '../platform/storage/run-store.ts';
import { Button, ButtonRow } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { CARDS } from './cards.ts';

function UpdateDialog({ onCancel }: { onCancel(): void }) {
  const unfinished = Object.values(CARDS).filter(
    (card) => standingIn(card.id, vault.read.bind(vault)).unfinished,
  );
  const answers = (
    <ButtonRow>
      <Button onPress={onCancel}>Later</Button>
      <Button first tone="action" onPress={applyUpdate}>
        Update now
      </Button>
    </ButtonRow>
  );
  return (
    <Dialog title="A new Fivefold is ready" onClose={onCancel} footer={answers}>
      <p>Updating takes a moment, and keeps all your data.</p>
      {unfinished.length > 0 && (
        <p>
          You have a run under way in {unfinished.map((card) => card.title).join(' and ')}. If the rules have
          changed, it goes on from the start of its room. You may prefer to finish it first.
        </p>
      )}
    </Dialog>
  );
}

/** For the screens between runs. It shows only once there is an update, and never takes the focus. */
export function UpdateButton() {
  const [isAsking, setAsking] = useState(false);
  useEffect(lookForUpdate, []);
  if (!updateIsReady.value) return null;
  return (
    <>
      <Button icon="download" onPress={() => setAsking(true)}>
        Update
      </Button>
      {isAsking && <UpdateDialog onCancel={() => setAsking(false)} />}
    </>
  );
}
