import type { Scouting, Sight } from '../../../engine/content/review.ts';
import { portalAt } from './board.ts';
import { firstBuild } from './build.ts';
import type { Content } from './content-types.ts';
import { boardOf, bossOf, shaftOf } from './floors.ts';
import { cardsOfPortal } from './offers.ts';

/** Relics depend on those that are held, so they are looked for only in a run's first shaft. */
function sightsAt(content: Content, seed: string, floor: number): Sight[] {
  const run = { seed, floor, build: firstBuild(content, seed) };
  const board = boardOf(content, run);
  const onBoard = board.things.flatMap((thing, tile): Sight[] => {
    const prize = portalAt(content, board, tile)?.portal;
    if (prize?.way !== 'shaft')
      return thing && 'id' in thing ? [{ id: thing.id, where: `the board of floor ${floor}` }] : [];
    const relics = floor === 1 ? cardsOfPortal(content, run, tile, prize) : [];
    return [
      { id: shaftOf(content, run, tile).id, where: `the shaft on floor ${floor}` },
      ...relics.map(({ type }) => ({ id: type.id, where: 'the reward of the first shaft' })),
    ];
  });
  return [...onBoard, { id: bossOf(content, run).id, where: `the end of floor ${floor}` }];
}

export const scouting: Scouting<Content> = [
  {
    kinds: ['relics', 'shafts', 'bosses', 'pieces', 'items'],
    steps: ({ floors }) => floors.length,
    sightsAt,
  },
];
