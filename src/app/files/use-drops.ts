import { useEffect } from 'preact/hooks';
import { notify } from '../../platform/notices.ts';
import { GAMES } from '../games.ts';
import { closeSettings } from '../overlays.ts';
import { go, route } from '../router.ts';
import { arrival } from './arrival.ts';

const GAME_IDS = GAMES.map(({ card }) => card.id);

function watchForDrops(): () => void {
  const listening = new AbortController();
  const onDrop = (event: DragEvent) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    void import('./sorting.ts').then(({ sortFile }) => sortFile(file, GAME_IDS, route.peek().game));
  };
  addEventListener('dragover', (event) => event.preventDefault(), { signal: listening.signal });
  addEventListener('drop', onDrop, { signal: listening.signal });
  return () => listening.abort();
}

/** Lets a file be dropped anywhere on the page, and opens the game that any file is for. */
export function useDrops(): void {
  const game = arrival.value?.game;
  useEffect(watchForDrops, []);
  useEffect(() => {
    if (game === undefined) return;
    closeSettings();
    if (!GAME_IDS.includes(game)) {
      arrival.value = undefined;
      notify({
        title: 'This file cannot be opened',
        lines: [`It is for a game that this Fivefold does not have: "${game}".`],
      });
    } else if (route.peek().game !== game) {
      go(game);
    }
  }, [game]);
}
