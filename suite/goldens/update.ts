import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { replayBytes } from '../../src/engine/runs/replay.ts';
import { verifyReplay } from '../../src/engine/runs/verify.ts';
import { RELEASED_GAMES, TESTED_GAMES, type TestedGame } from '../games.ts';
import { catalogueHeading, catalogueOf } from './catalogue.ts';
import { cataloguePath, GOLDENS_FOLDER, replayPath } from './paths.ts';
import { recipesOf } from './recipes.ts';

/** A replay carries its content, so neither tuning nor a better bot is a reason to record it again. */
async function updateReplay(tested: TestedGame, path: string, play): Promise<string | undefined> {
  if (existsSync(path)) {
    const verdict = await verifyReplay(readFileSync(path), async () => tested.game);
    if (verdict.ok) return undefined;
    const rulesRose = verdict.replay !== null && verdict.replay.rulesVersion < tested.game.rulesVersion;
    if (!rulesRose) return `${path}: ${verdict.problem}`;
  }
  const run = play(tested);
  writeFileSync(path, replayBytes(run));
  run.dispose();
  return undefined;
}

function updateCatalogue(tested: TestedGame, path: string): string | undefined {
  const listed = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const current = catalogueOf(tested);
  if (listed !== current && listed.startsWith(catalogueHeading(tested))) {
    return `${path}: the same seeds and content now give something else`;
  }
  writeFileSync(path, current);
  return undefined;
}

/** Returns what it refused to replace, because the rules changed and their version did not rise. */
export async function updateGoldens(tested: TestedGame, folder: string): Promise<string[]> {
  const catalogue = cataloguePath(folder, tested.id);
  mkdirSync(dirname(catalogue), { recursive: true });
  const refusals = [updateCatalogue(tested, catalogue)];
  for (const [name, play] of Object.entries(recipesOf(tested))) {
    refusals.push(await updateReplay(tested, replayPath(folder, tested.id, name), play));
  }
  return refusals.filter((refusal) => refusal !== undefined);
}

/** Hashes are only ever added, so that a replay from an earlier release is never called modded. */
function listAsShipped({ id, loaded }: TestedGame): void {
  if (!loaded.modded) return;
  const file = new URL(`../../src/games/${id}/content/shipped.json`, import.meta.url);
  const hashes = [...JSON.parse(readFileSync(file, 'utf8')), loaded.hash];
  writeFileSync(file, `${JSON.stringify(hashes, null, 2)}\n`);
}

export async function updateAllGames(): Promise<string[]> {
  for (const released of RELEASED_GAMES) listAsShipped(released);
  const refusals = await Promise.all(TESTED_GAMES.map((tested) => updateGoldens(tested, GOLDENS_FOLDER)));
  return refusals.flat();
}
