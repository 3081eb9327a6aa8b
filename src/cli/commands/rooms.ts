import { Command } from 'commander';
import { nthSeed } from '../../engine/core/seed.ts';
import { gameArgument, jsonOption, runsOption, seedOption, wholeNumber } from '../options.ts';
import { loadWithPacks, packOption } from '../pack-files.ts';
import { asJson, asPlainText, print } from '../terminal.ts';

interface Options {
  seed: string;
  count: number;
  runs: number;
  pack: string[];
  json?: boolean;
}

/** Prints seed by seed, so that a long listing needs no more memory than a short one. */
async function printRooms(_game: string, options: Options): Promise<void> {
  const { crawler } = await import('../../games/crawler/rules/game.ts');
  const { generateRoom } = await import('../../games/crawler/rules/generate.ts');
  const { cellsOf, chartOf } = await import('../../games/crawler/rules/chart.ts');
  const { content } = await loadWithPacks(crawler, options.pack);
  const numbers = Array.from({ length: options.count }, (_, index) => index + 1);

  for (let run = 0; run < options.runs; run++) {
    const seed = nthSeed(options.seed, run);
    const layoutOf = (room: number) => generateRoom(content, seed, room);
    if (options.json) {
      const rooms = numbers.map((room) => ({ room, cells: cellsOf(content, layoutOf(room)) }));
      await print(`${run === 0 ? '[' : ''}${asJson({ seed, rooms })}${run === options.runs - 1 ? ']' : ','}`);
    } else {
      for (const room of numbers) {
        await print(
          `Seed "${asPlainText(seed)}", room ${room}\n${chartOf(content, layoutOf(room), asPlainText)}\n`,
        );
      }
    }
  }
}

export const roomsCommand = new Command('rooms')
  .description('print the boards that a seed gives, hidden mines included')
  .addArgument(gameArgument(['crawler']))
  .addOption(seedOption())
  .option('--count <n>', 'how many rooms of each seed', wholeNumber(1, 100_000), 10)
  .addOption(runsOption(1))
  .addOption(packOption())
  .addOption(jsonOption())
  .action(printRooms);
