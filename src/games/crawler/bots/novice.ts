import { rollPercent, type Stream } from '../../../engine/core/random.ts';
import { isDoorLocked } from '../rules/board.ts';
import type { Encounter } from '../rules/encounter.ts';
import { refusalOf } from '../rules/refusals.ts';
import { survey } from '../rules/survey.ts';
import { isCarried, type Thing } from '../rules/things.ts';
import { explore, headForDoor, lookAround, nearest, type Outlook, walkTo } from './outlook.ts';
import type { Plan } from './plan.ts';
import { playAtRandom } from './random.ts';

const DRINKS_AT_HEALTH = 10;
/** How often it walks on as though the clue underfoot were not there. */
const MISSED_CLUE_PERCENT = 10;

function useSomething(encounter: Encounter): Plan | undefined {
  const { hero } = encounter;
  const wanted = hero.bag.findIndex(
    (item, slot) =>
      (item?.kind === 'fireball' || hero.health <= DRINKS_AT_HEALTH) &&
      !refusalOf(encounter, { type: 'use', slot }),
  );
  if (wanted >= 0) return { type: 'use', slot: wanted };
  const buy = { type: 'buy', replace: null } as const;
  return refusalOf(encounter, buy) ? undefined : buy;
}

function isTempting({ content, hero }: Outlook, thing: Thing): boolean {
  if (thing.kind !== 'passive') return thing.kind === 'gold' || (isCarried(thing) && hero.bag.includes(null));
  const owned = hero.passives.some(({ id }) => id === thing.id);
  return !owned && content.passives.get(thing.id).price <= hero.gold;
}

/** Goes for whatever is nearest. It fights only when armed, unless there is nothing left to pick up. */
function wander(outlook: Outlook): Plan | undefined {
  const { hero, board } = outlook;
  const loot = outlook.finds.filter(
    ({ tile, thing }) => tile !== board.heroTile && isTempting(outlook, thing),
  );
  const armed = hero.bag.some((item) => item?.kind === 'weapon');
  const goal = nearest<{ tile: number }>(
    outlook,
    armed || loot.length === 0 ? [...loot, ...outlook.foes] : loot,
  );
  if (goal) return walkTo(outlook, goal.tile);
  return isDoorLocked(board) ? undefined : headForDoor(outlook);
}

/** Never chooses a weapon, swaps an item or hurries for an archer; casts at once, and sometimes misses a clue. */
export function playAsNovice(encounter: Encounter, stream: Stream): Plan {
  const careless = rollPercent(stream, MISSED_CLUE_PERCENT);
  const safety = survey(encounter.board).map((seen) => (careless && seen === 'suspect' ? 'unseen' : seen));
  const outlook = lookAround(encounter, safety);
  return useSomething(encounter) ?? wander(outlook) ?? explore(outlook) ?? playAtRandom(encounter, stream);
}
