import type { TestedGame } from '../games.ts';
import { start } from '../playing.ts';
import { describeCrawlerSeed } from './crawler.ts';
import { describeFoldSeed } from './fold.ts';
import { describeGetWithItSeed } from './getwithit.ts';
import { describeSpelltanksSeed } from './spelltanks.ts';
import { describeStillshotSeed } from './stillshot.ts';
import { describeXenocoreSeed } from './xenocore.ts';

const SEEDS = ['fivefold', '2026-01-01', 'café 🐉'];

/** For a game with no description of its own. */
function describeOpening(tested: TestedGame, seed: string): string {
  const state = start(tested, seed);
  const lines = Object.entries(tested.game.project(state)).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}`,
  );
  tested.game.dispose?.(state);
  return lines.join('\n');
}

const OWN_DESCRIPTIONS = {
  crawler: describeCrawlerSeed,
  xenocore: describeXenocoreSeed,
  spelltanks: describeSpelltanksSeed,
  stillshot: describeStillshotSeed,
  getwithit: describeGetWithItSeed,
  fold: describeFoldSeed,
};

/** Everything that is allowed to change what a seed gives. */
export function catalogueHeading({ id, game, loaded }: TestedGame): string {
  return `What seeds give in ${id}, under rules version ${game.rulesVersion} and content ${loaded.hash}\n`;
}

/** Text for a person to read in a diff. */
export function catalogueOf(tested: TestedGame): string {
  const describeSeed = OWN_DESCRIPTIONS[tested.id] ?? describeOpening;
  const sections = SEEDS.map((seed) => `\n== Seed "${seed}" ==\n\n${describeSeed(tested, seed)}\n`);
  return catalogueHeading(tested) + sections.join('');
}
