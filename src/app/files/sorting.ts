import * as z from 'zod';
import { locateJson, MAX_PACK_CHARACTERS } from '../../engine/content/pack.ts';
import { notify } from '../../platform/notices.ts';
import { arrival } from './arrival.ts';
import { openReplayFile } from './replay-file.ts';

/** Gzip's first byte, or the first field of a replay that was unpacked. */
const REPLAY_OPENING = /^\p{Cc}\uFFFD|^\s*\{\s*"fivefold"/u;

const fieldsSchema = z.record(z.string(), z.unknown());

/** A file that is not JSON has none, and whatever then reads it says why. */
function fieldsOf(name: string, text: string): Record<string, unknown> {
  try {
    return fieldsSchema.parse(locateJson({ name, text }).value);
  } catch {
    return {};
  }
}

/** Works out what a dropped file is and which game it is for, and sends it there. */
export async function sortFile(
  file: File,
  games: readonly string[],
  openGame: string | undefined,
): Promise<void> {
  // A folder can be dropped too, and cannot be read.
  const text = await file
    .slice(0, MAX_PACK_CHARACTERS)
    .text()
    .catch(() => '');
  if (/\.ff(replay|save)$/i.test(file.name) || REPLAY_OPENING.test(text)) return openReplayFile(file);

  const fields = fieldsOf(file.name, text);
  const named = games.find((id) => id === fields.game);
  const game = [openGame, ...games.filter((id) => file.name.toLowerCase().includes(id))].find(
    (id) => id !== undefined && games.includes(id),
  );
  if (named) arrival.value = { kind: 'pack', game: named, file };
  else if (game) arrival.value = { kind: 'unknown', game, file, fields: Object.keys(fields) };
  else {
    notify({
      title: 'Which game is it for?',
      lines: [
        `"${file.name}" is no replay, and names no game. If it is a pack or a map, open its game and drop it there.`,
      ],
    });
  }
}
