import type { ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import type { Deed } from '../../rules/camp/deed.ts';
import { campSounds } from '../sounds/camp.ts';
import type { Outfitting } from './outfitting.ts';
import './Refusal.css';

const REFUSAL_MS = 6000;

export interface Deeds {
  /** Saves and sounds a deed, or says why it was refused. Returns whether it was done. */
  attempt(deed: Deed, sound: Sound): boolean;
  refuse(reason: string): void;
  dismiss(): void;
  /** Each dialog shows its own, since whatever is behind a dialog is neither seen nor spoken. */
  refusal: ComponentChild;
}

export function useDeeds({ onCamp }: Outfitting): Deeds {
  /** `count` makes the same reason pop, and be spoken, again. */
  const [said, setSaid] = useState<{ reason: string; count: number }>();
  const dismiss = () => setSaid(undefined);
  useEffect(() => {
    const timer = said && setTimeout(dismiss, REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [said]);

  const refuse = (reason: string) => {
    audio.play(campSounds.refused);
    setSaid((last) => ({ reason, count: (last?.count ?? 0) + 1 }));
  };
  const attempt = (deed: Deed, sound: Sound) => {
    if (!deed.camp) {
      refuse(deed.refusal);
      return false;
    }
    dismiss();
    audio.play(sound);
    onCamp(deed.camp);
    return true;
  };
  const refusal = (
    <div class="gear-refusal" role="alert">
      {said && (
        <p key={said.count}>
          <Icon name="warning" />
          {said.reason}
        </p>
      )}
    </div>
  );
  return { attempt, refuse, dismiss, refusal };
}
