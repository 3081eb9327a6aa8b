import { Command } from 'commander';
import { type GameId, loadGame } from '../games.ts';
import { gameArgument } from '../options.ts';
import { print } from '../terminal.ts';

export const contentCommand = new Command('content')
  .description("print a game's content as JSON, a list for each kind")
  .addArgument(gameArgument())
  .action(async (id: GameId) => {
    const { game } = await loadGame(id);
    await print(JSON.stringify(game.content.load().bundle, null, 2));
  });
