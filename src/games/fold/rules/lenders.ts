// The five games' content, linked by each game's own code.

import type { Catalogues } from '../../../engine/content/model.ts';
import type { Bundle, ContentModel } from '../../../engine/core/content.ts';
import * as crawler from '../../crawler/rules/public.ts';
import * as getwithit from '../../getwithit/rules/public.ts';
import * as spelltanks from '../../spelltanks/rules/public.ts';
import * as stillshot from '../../stillshot/rules/public.ts';
import * as xenocore from '../../xenocore/rules/public.ts';
import type { FoldData, kinds } from './content-schema.ts';
import type { Games } from './content-types.ts';
import { withCoinsScaled, withDamageScaled, withTags } from './exchange.ts';

export type Data = Catalogues<typeof kinds>;

/** Its own levels and story are a third of all the content, and no part of a shaft. */
function climbingLists(): Bundle {
  const {
    levels: _levels,
    passages: _passages,
    speakers: _speakers,
    ...lists
  } = getwithit.contentModel.shipped();
  return lists;
}

export const LENDERS: Record<keyof Games, Pick<ContentModel<unknown>, 'shipped'>> = {
  crawler: crawler.contentModel,
  xenocore: xenocore.contentModel,
  spelltanks: spelltanks.contentModel,
  stillshot: stillshot.contentModel,
  getwithit: { shipped: climbingLists },
};

/** GetWithIt! links nothing without a level. The shafts take its place once the Fold's own enemies are linked. */
const PLACEHOLDER = {
  id: 'fold:nowhere',
  name: 'Nowhere',
  rocks: [
    [
      { x: -4, y: 0 },
      { x: 9, y: 0 },
      { x: 0, y: 4 },
    ],
  ],
  start: { x: 0, y: 0 },
  goal: { x: 5, y: -1, width: 1, height: 2 },
};

export function linkGames(data: Data, fold: FoldData, borrowed: (game: string) => Bundle): Games {
  const { handTags } = fold;
  const board = borrowed('crawler');
  const throwing = withTags(borrowed('xenocore'), 'shots', handTags, 'throw');
  const shooting = withDamageScaled(borrowed('stillshot'), fold.stillshot.damage);
  const climbing = getwithit.contentModel.link({ ...borrowed('getwithit'), levels: [PLACEHOLDER] });
  return {
    crawler: crawler.contentModel.link({
      ...board,
      enemies: [...(board.enemies ?? []), ...data.pieces.all],
      items: [...(board.items ?? []), ...data.items.all],
      dungeons: [...data.dungeons.all],
      sceneries: [...data.sceneries.all],
    }),
    xenocore: xenocore.contentModel.link(withTags(throwing, 'zones', handTags, 'spin')),
    spelltanks: spelltanks.contentModel.link(withTags(borrowed('spelltanks'), 'projectiles', handTags)),
    stillshot: stillshot.contentModel.link(withCoinsScaled(shooting, fold.stillshot.coins)),
    getwithit: { ...climbing, hammerTags: [...climbing.hammerTags, ...handTags] },
  };
}
