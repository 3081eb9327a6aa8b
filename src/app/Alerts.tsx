import { dismiss, type Notice } from '../platform/notices.ts';
import { takeOver } from '../platform/storage/tabs.ts';
import { Button, ButtonRow } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import type { Fault } from './fault.ts';
import { ExportButton } from './settings/Data.tsx';

export function NoticeDialog({ notice }: { notice: Notice }) {
  const buttons = (
    <ButtonRow>
      {notice.offersExport && <ExportButton />}
      <Button first tone="action" onPress={() => dismiss(notice)}>
        OK
      </Button>
    </ButtonRow>
  );
  return (
    <Dialog title={notice.title} onClose={() => dismiss(notice)} footer={buttons}>
      {notice.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Dialog>
  );
}

export function Elsewhere() {
  return (
    <Dialog title="Open in another tab">
      <p>Only one tab plays at a time, so that neither overwrites the other. Your run will carry over.</p>
      <Button first tone="action" onPress={takeOver}>
        Take over
      </Button>
    </Dialog>
  );
}

function ReloadButton() {
  return (
    <Button first tone="action" onPress={() => location.reload()}>
      Reload
    </Button>
  );
}

export function FaultDialog({ fault }: { fault: Fault }) {
  if (fault.kind === 'download') {
    return (
      <Dialog title="This could not be downloaded">
        <p>Check your connection, and then reload. Everything is saved.</p>
        <ReloadButton />
      </Dialog>
    );
  }
  const { message, saveReplay } = fault;
  return (
    <Dialog title="Something went wrong">
      <p>Fivefold met an error that it did not expect. Your run is saved up to just before it.</p>
      <p class="quiet">{message}</p>
      {saveReplay && <p>The replay leads up to the error, which helps whoever mends it.</p>}
      <ButtonRow>
        {saveReplay && (
          <Button icon="download" onPress={saveReplay}>
            Save replay
          </Button>
        )}
        <ReloadButton />
      </ButtonRow>
    </Dialog>
  );
}
