import { useEffect } from 'preact/hooks';
import { notices } from '../platform/notices.ts';
import { playingElsewhere } from '../platform/player-data.ts';
import { useDownload } from '../ui/use-download.ts';
import { Elsewhere, FaultDialog, NoticeDialog } from './Alerts.tsx';
import { fault } from './fault.ts';
import { useDrops } from './files/use-drops.ts';
import { GAMES, type ShelvedGame } from './games.ts';
import { closeSettings, settingsOpen } from './overlays.ts';
import { route } from './router.ts';
import { Settings } from './settings/Settings.tsx';
import { Backdrop } from './shelf/Backdrop.tsx';
import { Shelf } from './shelf/Shelf.tsx';

function LoadedGame({ game }: { game: ShelvedGame }) {
  const Screen = useDownload(game.load);
  return Screen ? <Screen /> : <Backdrop />;
}

function Screens() {
  const game = GAMES.find(({ card }) => card.id === route.value.game);
  const [notice] = notices.value;
  useEffect(() => {
    document.title = game ? `${game.card.title} · Fivefold` : 'Fivefold';
  }, [game]);
  useDrops();
  useEffect(closeSettings, [route.value]);
  return (
    <>
      {game ? <LoadedGame key={game.card.id} game={game} /> : <Shelf />}
      {settingsOpen.value && <Settings />}
      {notice && <NoticeDialog key={notice.title} notice={notice} />}
    </>
  );
}

export function App() {
  if (!fault.value && !playingElsewhere.value) return <Screens />;
  return (
    <main>
      <Backdrop />
      {fault.value ? <FaultDialog fault={fault.value} /> : <Elsewhere />}
    </main>
  );
}
