import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { BOT_NAMES } from '../../engine/core/bot.ts';
import { setupOption } from '../balance/setups.ts';
import type { Options } from '../balance/simulation.ts';
import type { GameId } from '../games.ts';
import { gameArgument, jsonOption, runsOption, seedOption, wholeNumber } from '../options.ts';
import { packOption } from '../pack-files.ts';

export const simulateCommand = new Command('simulate')
  .description('play runs with a bot, and report on the balance')
  .addArgument(gameArgument())
  .addOption(runsOption(100))
  .addOption(seedOption())
  .addOption(new Option('--bot <name>', 'who plays').choices(BOT_NAMES).default('expert'))
  .option(
    '--jobs <n>',
    'threads; the results do not depend on it',
    wholeNumber(1, 256),
    availableParallelism(),
  )
  .addOption(packOption())
  .addOption(setupOption())
  .option('--record <dir>', 'write one replay a run into this folder')
  .option('--report <file>', 'write one HTML page of charts')
  .addOption(jsonOption())
  .action(async (game: GameId, options: Options) => {
    // Loaded late, so that no other command waits for it.
    const { runSimulation } = await import('../balance/simulation.ts');
    await runSimulation(game, options);
  });
