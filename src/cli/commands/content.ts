import { Command } from 'commander';
import { packFrom } from '../../engine/content/pack-schema.ts';
import { type GameId, loadGame } from '../games.ts';
import { gameArgument } from '../options.ts';
import { loadWithPacks, packOption } from '../pack-files.ts';
import { asJson, print } from '../terminal.ts';

export const contentCommand = new Command('content')
  .description("print a game's content as JSON, a list for each kind, which is itself a pack")
  .addArgument(gameArgument())
  .addOption(packOption())
  .action(async (id: GameId, { pack }: { pack: string[] }) => {
    const { game } = await loadGame(id);
    const { bundle } = await loadWithPacks(game, pack);
    await print(asJson(packFrom(bundle), 2));
  });
