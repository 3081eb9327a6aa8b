import { crawlerCard } from '../games/crawler/view/card.ts';
import { foldCard } from '../games/fold/view/card.ts';
import { getwithitCard } from '../games/getwithit/view/card.ts';
import { spelltanksCard } from '../games/spelltanks/view/card.ts';
import { stillshotCard } from '../games/stillshot/view/card.ts';
import { xenocoreCard } from '../games/xenocore/view/card.ts';

/** What the shelf says of each game, for screens that name the games without loading one. */
export const CARDS = {
  crawler: crawlerCard,
  xenocore: xenocoreCard,
  getwithit: getwithitCard,
  spelltanks: spelltanksCard,
  stillshot: stillshotCard,
  fold: foldCard,
};
