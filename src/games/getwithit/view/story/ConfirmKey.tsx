import { input } from '../../../../platform/input/input.ts';
import { controlsOf } from '../../../../platform/input/scheme.ts';
import { settings } from '../../../../platform/player-data.ts';
import { KeyCap, KeyHint } from '../../../../ui/Keys.tsx';
import { menuScheme } from '../../../../ui/menu-scheme.ts';

/** What answers a menu. Of the keys it names Space if that is one, since a thumb is already on it. */
export function ConfirmKey() {
  const hasSpace = controlsOf(settings.value.bindings, menuScheme, 'keys', 'confirm').includes('Space');
  return input.lastUsed.value === 'keys' && hasSpace ? (
    <KeyCap control="Space" />
  ) : (
    <KeyHint scheme={menuScheme} action="confirm" />
  );
}
