// A player's own map, chosen or dropped.

import { signal } from '@preact/signals';
import { BadInput, messageOf } from '../../../../engine/core/bad-input.ts';
import { notify } from '../../../../platform/notices.ts';
import type { LevelData } from '../../rules/level-schema.ts';
import { MAX_MAP_BYTES, readMap } from '../../rules/maps/read-map.ts';

/** One that has been read, and waits for the menu to start it. */
export const offeredMap = signal<LevelData | undefined>(undefined);

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_MAP_BYTES)
    throw new BadInput(`${file.name}: it is larger than ${MAX_MAP_BYTES / 1_000_000} MB`);
  return file.text().catch((error: unknown) => {
    throw new BadInput(`${file.name}: it cannot be read: ${messageOf(error)}`);
  });
}

/** A bad one is explained, and changes nothing. */
export async function offerMap(file: File): Promise<void> {
  try {
    const { level, warnings } = readMap({ name: file.name, text: await textOf(file) });
    if (warnings.length > 0) notify({ title: 'About this map', lines: warnings });
    offeredMap.value = level;
    location.assign('#/getwithit');
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    notify({ title: 'This map cannot be played', lines: error.message.split('\n') });
  }
}
