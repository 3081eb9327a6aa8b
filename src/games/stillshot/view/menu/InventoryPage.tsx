import { useLayoutEffect } from 'preact/hooks';
import { useDownload } from '../../../../ui/use-download.ts';
import type { Outfitting } from '../inventory/outfitting.ts';
import { recoverFocus } from './use-page-steering.ts';

/** The inventory is left out of the game's first download, because a run does not need it. */
export function InventoryPage(props: Outfitting & { onHeroes(): void }) {
  const part = useDownload(() => import('../inventory/Inventory.tsx'));
  useLayoutEffect(() => void recoverFocus(), [part]);
  return part ? <part.Inventory {...props} /> : null;
}
