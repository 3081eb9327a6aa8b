import './browser.ts';
import { vi } from 'vitest';
import type { Format } from '../../engine/runs/format.ts';

/** Loads the page's own data afresh, as a reload does. Import whatever uses that data only after this. */
export async function openPage(formats: readonly Format<unknown>[] = [], { reducesMotion = false } = {}) {
  vi.resetModules();
  vi.stubGlobal('matchMedia', () => ({ matches: reducesMotion, addEventListener() {} }));
  vi.stubGlobal('navigator', {});
  const { claimDisk } = await import('../storage/disk.ts');
  const { notices } = await import('../notices.ts');
  const data = await import('../player-data.ts');
  await data.vault.open(claimDisk, formats);
  return { ...data, notices };
}
