import { Button } from '../../../../ui/Button.tsx';
import { KeyHint } from '../../../../ui/Keys.tsx';
import { GunStrip } from '../parts/GunStrip.tsx';
import type { PlayView } from '../play-view.ts';
import { scheme } from '../scheme.ts';
import './GunButton.css';

function badgeOf(freshParts: number, canFill: boolean): string | undefined {
  if (freshParts > 0) return `${freshParts} new`;
  return canFill ? 'Free slot' : undefined;
}

export function GunButton({ view, onPress }: { view: PlayView; onPress(): void }) {
  const { row, canFill } = view.readings.gun.value;
  const badge = badgeOf(view.fresh.value.size, canFill);
  return (
    <Button class="gun-button" label={badge ? `Edit the gun: ${badge}` : 'Edit the gun'} onPress={onPress}>
      <span class="gun-button-name">
        Gun <KeyHint scheme={scheme} action="edit" brief />
      </span>
      <GunStrip row={row} plain />
      {badge && (
        <span key={badge} class="gun-button-badge">
          {badge}
        </span>
      )}
    </Button>
  );
}
