import { signal } from '@preact/signals';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Watching } from './watching.ts';
import './TurnPhone.css';

const uprightQuery = matchMedia('(pointer: coarse) and (orientation: portrait)');
const isUpright = signal(uprightQuery.matches);
uprightQuery.addEventListener('change', () => {
  isUpright.value = uprightQuery.matches;
});

function Cover({ onUpright }: { onUpright(): void }) {
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    onUpright();
    // The dialog opened last is on top, so this waits for the pause menu.
    const request = requestAnimationFrame(() => setOpen(true));
    return () => cancelAnimationFrame(request);
  }, []);
  return (
    <div class="turn-phone">
      {isOpen && (
        <Dialog title="Turn your phone">
          <div class="turn-phone-picture slab" />
          <p>This game is played in landscape. If the screen does not turn, switch off its rotation lock.</p>
          <Button onPress={() => location.assign('#/')}>Shelf</Button>
        </Dialog>
      )}
    </div>
  );
}

/** Covers everything while a touch device is held upright. `onUpright` should pause. A replay plays on. */
export function TurnPhone({ onUpright }: { onUpright(): void }) {
  const isWatched = useContext(Watching);
  if (!isUpright.value) return null;
  return isWatched ? (
    <p class="turn-hint">Turn your phone for a larger picture.</p>
  ) : (
    <Cover onUpright={onUpright} />
  );
}
