import { BadInput } from '../../engine/core/bad-input.ts';
import type { EntryName, PackSource } from '../../engine/core/content.ts';
import { least } from '../../engine/core/maths.ts';
import { type GameId, loadGame } from '../games.ts';
import type { Report } from './check-report.ts';
import { findSightings } from './sightings.ts';
import { gamesFor } from './which-game.ts';

/** Of those added, and of those replaced. */
const MOST_LISTED = 40;
/** Finding seeds means dealing hundreds of hands, which a larger pack could make slow. */
const MOST_ENTRIES_SCOUTED = 60;

function listed<Item extends EntryName>(verb: string, entries: Item[], tail = (_: Item) => ''): string[] {
  const lines = entries
    .slice(0, MOST_LISTED)
    .map((it) => `${verb} ${it.kind} ${it.id} "${it.name}"${tail(it)}`);
  return entries.length > MOST_LISTED ? [...lines, `${verb} ${entries.length - MOST_LISTED} more`] : lines;
}

async function checkFor(id: GameId, source: PackSource, earlier: readonly PackSource[]): Promise<Report> {
  const { content: model } = (await loadGame(id)).game;
  const { name, about, added, replaced, warnings } = model.inspect(source, earlier);
  const { content } = model.load([...earlier, source]);
  const isSmall = added.length + replaced.length <= MOST_ENTRIES_SCOUTED;
  const sightings = await findSightings(id, content, isSmall ? added : []);
  const sighted = added.map((entry) => ({ ...entry, seen: sightings.get(entry) ?? null }));
  return {
    kind: 'pack',
    game: id,
    headline: `the ${id} pack "${name}"`,
    details: [
      ...listed('adds', sighted, ({ seen }) => (seen ? `: seed ${seen.seed}, ${seen.where}` : '')),
      ...listed('replaces', replaced),
    ],
    facts: { name, about, added: sighted, replaced },
    warnings,
  };
}

/** Of several games that it could be for, it is judged by the one that it suits best. */
export async function checkPack(
  source: PackSource,
  game: GameId | undefined,
  earlier: readonly PackSource[],
): Promise<Report> {
  const games = game ? [game] : await gamesFor(source);
  const reports: Report[] = [];
  const refusals: { id: GameId; message: string }[] = [];
  for (const id of games) {
    try {
      reports.push(await checkFor(id, source, earlier));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      refusals.push({ id, message: error.message });
    }
  }
  const report = least(reports, ({ warnings }) => warnings.length);
  if (report) return report;
  const closest = least(refusals, ({ message }) => message.length);
  const guess = `\n${source.name}: it was taken for a ${closest?.id} pack. If it is not one, give it a "game"`;
  throw new BadInput(`${closest?.message}${games.length > 1 ? guess : ''}`);
}
