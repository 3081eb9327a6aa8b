import { BadInput } from '../../engine/core/bad-input.ts';
import { checkFileSize, EDITED, readFile } from '../../engine/runs/file.ts';
import { replayFormat } from '../../engine/runs/replay.ts';
import { notify } from '../../platform/notices.ts';
import { arrival } from './arrival.ts';

/** Sends a replay to its game, or says what is wrong with it. */
export async function openReplayFile(file: File): Promise<void> {
  try {
    checkFileSize(file.size);
    const { data: replay, intact } = readFile(replayFormat, new Uint8Array(await file.arrayBuffer()));
    if (!intact) throw new BadInput(EDITED);
    arrival.value = { kind: 'replay', game: replay.game, replay };
  } catch (error) {
    if (!(error instanceof BadInput || error instanceof DOMException)) throw error;
    const hint = file.name.endsWith('.ffsave') ? ['An export is imported in Settings, under Data.'] : [];
    notify({ title: 'This replay cannot be opened', lines: [`"${file.name}": ${error.message}.`, ...hint] });
  }
}
