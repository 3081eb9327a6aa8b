// npm run bench [-- part… --json]

import { cpus } from 'node:os';
import { Argument, Option, program } from 'commander';
import { GAME_IDS, type GameId } from '../src/cli/games.ts';
import { openLab } from './browser.ts';
import { PARTS, type PartName } from './parts.ts';
import { linesOf } from './targets.ts';

const PART_NAMES = Object.keys(PARTS) as PartName[];

async function bench(
  chosen: PartName[],
  { json, game = GAME_IDS }: { json?: boolean; game?: GameId[] },
): Promise<void> {
  const lab = await openLab();
  const machine = {
    processor: cpus()[0]?.model,
    cores: cpus().length,
    node: process.version,
    chromium: lab.browser.version(),
  };
  const figures = { machine };
  try {
    for (const name of chosen.length > 0 ? chosen : PART_NAMES) {
      console.error(`Measuring ${name}…`);
      Object.assign(figures, await PARTS[name](lab, game));
    }
  } finally {
    await lab.close();
  }
  console.log(json ? JSON.stringify(figures, null, 2) : linesOf(figures).join('\n'));
}

await program
  .name('npm run bench --')
  .addArgument(new Argument('[part...]', 'what to measure; with none, everything').choices(PART_NAMES))
  .addOption(
    new Option('--game <id...>', 'only these, in the parts that have a figure for each game').choices(
      GAME_IDS,
    ),
  )
  .option('--json', 'print the figures as JSON')
  .action(bench)
  .parseAsync();
