import { NO_ASSISTS } from '../../src/engine/core/assists.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { portalAt } from '../../src/games/fold/rules/board.ts';
import { firstBuild } from '../../src/games/fold/rules/build.ts';
import type { Content } from '../../src/games/fold/rules/content-types.ts';
import { boardOf, bossOf, shaftOf } from '../../src/games/fold/rules/floors.ts';
import { cardsOfPortal, waresOf } from '../../src/games/fold/rules/offers.ts';
import type { TestedGame } from '../games.ts';

const RESISTANCE_PERCENT = 50;

const namesOf = (cards) => cards.map(({ type }) => type.name).join(', ');

function describeFloor(content: Content, seed: string, floor: number): string[] {
  const run = { seed, floor, build: firstBuild(content, seed) };
  const board = boardOf(content, run);
  const portals = board.things.flatMap((_, tile) => {
    const { portal, danger } = portalAt(content, board, tile) ?? {};
    if (!portal) return [];
    const name = portal.way === 'shaft' ? shaftOf(content, run, tile).name : portal.name;
    return `  Tile ${tile}, ${name}, danger ${danger}: ${namesOf(cardsOfPortal(content, run, tile, portal))}`;
  });
  return [
    `Floor ${floor}, with mines on [${board.mines}]`,
    ...portals,
    `  Shop: ${namesOf(waresOf(content, run).flatMap(({ card }) => card ?? []))}`,
    `  Boss: ${bossOf(content, run).name}`,
  ];
}

/** Each offer is the one for a hero who has taken nothing. */
export function describeFoldSeed({ loaded: { content } }: TestedGame, seed: string): string {
  const floors = content.floors.flatMap((_, index) => describeFloor(content, seed, index + 1));
  return [`First spell: ${namesOf(firstBuild(content, seed).upgrades)}`, ...floors].join('\n');
}

/** What no simulation has: an assist, and a climb that is given up. It ends as the second floor begins. */
export function retreatInFold({ game, autoplay, loaded }: TestedGame): Run {
  const run = new Run(game, loaded, { seed: 'retreat', setup: autoplay.setup });
  const bot = autoplay.createBot('novice', loaded.content, openStream('retreat', 'bot'));
  run.apply({ type: 'assists', assists: { ...NO_ASSISTS, resistancePercent: RESISTANCE_PERCENT } });
  while (run.status.kind !== 'ended' && run.progress.depth === 1)
    run.apply(run.state.scene.climb?.arena.tick > 300 ? { type: 'retreat' } : bot.decide(run.state));
  return run;
}
