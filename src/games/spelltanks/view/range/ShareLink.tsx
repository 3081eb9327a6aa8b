import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import type { Row } from '../../rules/gun/parts.ts';
import { GunStrip } from '../parts/GunStrip.tsx';
import { sounds } from '../sounds/sounds.ts';
import { addressOf } from './gun-link.ts';
import './ShareLink.css';

const OUTCOMES = {
  copying: 'Copying…',
  copied: 'Copied. It opens the firing range with this gun.',
  manual: 'Copy this address. It opens the firing range with this gun.',
};

/** Copies a gun's link as it opens. Plain HTTP has no clipboard, so the address is also shown, selected. */
export function ShareLink({ row, onClose }: { row: Row; onClose(): void }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES>('copying');
  const address = addressOf(row);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      audio.play(sounds.linkCopied);
      setOutcome('copied');
    } catch {
      field.current?.focus();
      setOutcome('manual');
    }
  }
  useLayoutEffect(() => void copy(), []);

  const done = (
    <Button first tone="action" onPress={onClose}>
      OK
    </Button>
  );
  return (
    <Dialog title="Link to this gun" class="share-link" onClose={onClose} footer={done}>
      <GunStrip row={row} plain />
      <p role="status">{OUTCOMES[outcome]}</p>
      <input
        ref={field}
        type="text"
        class="well"
        aria-label="Address"
        readOnly
        value={address}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </Dialog>
  );
}
