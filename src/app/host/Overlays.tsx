import type { GameTypes } from '../../engine/core/game.ts';
import { useDownload } from '../../ui/use-download.ts';
import { DailyDialog } from './DailyDialog.tsx';
import type { Front, Overlay } from './front.ts';
import { UnfinishedPrompt } from './UnfinishedPrompt.tsx';

interface OverlayProps<T extends GameTypes, Profile> {
  front: Front<T, Profile>;
}

function Packs<T extends GameTypes, Profile>({ front }: OverlayProps<T, Profile>) {
  const part = useDownload(() => import('../packs/PacksDialog.tsx'));
  return part ? (
    <part.PacksDialog
      rack={front.desk.rack}
      pictureNamed={front.desk.cabinet.pictureNamed}
      onClose={() => front.closeOverlay()}
    />
  ) : null;
}

function History<T extends GameTypes, Profile>({ front }: OverlayProps<T, Profile>) {
  const part = useDownload(() => import('../history/History.tsx'));
  return part ? <part.History front={front} /> : null;
}

function Unplayable<T extends GameTypes, Profile>(
  props: OverlayProps<T, Profile> & Extract<Overlay, { kind: 'unplayable' }>,
) {
  const part = useDownload(() => import('../history/Unplayable.tsx'));
  return part ? <part.Unplayable {...props} /> : null;
}

/** Whichever of the app's dialogs is open over a game's menu or a replay. */
export function Overlays<T extends GameTypes, Profile>({ front }: OverlayProps<T, Profile>) {
  const { card, desk } = front;
  const overlay = front.overlay.value;
  const run = desk.unfinished?.run;
  const ways = { card, onResume: () => front.resume(), onClose: () => front.closeOverlay() };
  switch (overlay?.kind) {
    case 'daily':
      return (
        <DailyDialog
          {...ways}
          records={desk.ledger.records}
          dayUnderWay={run?.mode === 'daily' ? run.premise.seed : undefined}
          onPlay={() => front.startDaily()}
        />
      );
    case 'history':
      return <History front={front} />;
    case 'packs':
      return <Packs front={front} />;
    case 'unplayable':
      return <Unplayable front={front} {...overlay} />;
    case 'wanted':
      return run ? (
        <UnfinishedPrompt
          {...ways}
          progress={run.progress}
          isDaily={run.mode === 'daily'}
          wanted={overlay.what}
          onStart={overlay.start}
        />
      ) : null;
    case undefined:
      return null;
  }
}
