// The board: the crawler's own bots deal with its foes and items, and this with its portals.

import { heroOf } from '../../../engine/arena/bodies.ts';
import type { BotName } from '../../../engine/core/bot.ts';
import { least } from '../../../engine/core/maths.ts';
import { pickOne, rollPercent, type Stream } from '../../../engine/core/random.ts';
import * as bots from '../../crawler/bots/public.ts';
import * as crawler from '../../crawler/rules/public.ts';
import { boardEncounterOf, portalAt } from '../rules/board.ts';
import type { Content } from '../rules/content-types.ts';
import { arenaOf, type Command, type State } from '../rules/state.ts';

const STYLES = { random: bots.playAtRandom, novice: bots.playAsNovice, expert: bots.playAsExpert };
/** How often a novice thinks of spending a weapon. */
const SPENDING_PERCENT = 40;
/** An expert drinks before a portal when below this share of its health. */
const THIRSTY_SHARE = 0.75;

function bestWeapon({ content, hero }: crawler.Encounter): number | null {
  const slots = [...hero.bag.keys()].filter((slot) =>
    crawler.isWeapon(content, crawler.inSlot(hero, slot), 'melee'),
  );
  return least(slots, (slot) => -(hero.bag[slot]?.value ?? 0)) ?? null;
}

function portalBeside(
  content: Content,
  { board }: State,
  tile?: crawler.Tile,
): crawler.Direction | undefined {
  return crawler.DIRECTIONS.find((direction) => {
    const next = crawler.neighbour(board.heroTile, direction);
    return portalAt(content, board, next) && (tile ?? next) === next;
  });
}

/** An expert takes the mildest first, so that it meets the worst with the better build. A shaft needs no weapon. */
function nextPortal(content: Content, name: BotName, outlook: bots.Outlook) {
  const portals = outlook.finds.filter(({ thing }) => thing.kind === 'portal');
  return name === 'expert'
    ? least(portals, ({ tile }) => portalAt(content, outlook.board, tile)?.danger ?? 0)
    : bots.nearest(outlook, portals);
}

export function createWalker(content: Content, name: BotName, stream: Stream): (state: State) => Command {
  const asCrawler = bots.followPlans((encounter) => STYLES[name](encounter, stream));

  function prepare(state: State, outlook: bots.Outlook): bots.Plan | undefined {
    const { health, maxHealth } = heroOf(arenaOf(state));
    const drink = bots.drink(outlook, health < maxHealth * THIRSTY_SHARE);
    return name === 'expert' ? (drink ?? bots.shop(outlook) ?? bots.packBag(outlook)) : drink;
  }

  function enter(encounter: crawler.Encounter, direction: crawler.Direction): Command {
    const way = portalAt(content, encounter.board, crawler.neighbour(encounter.board.heroTile, direction))
      ?.portal.way;
    const spends = name === 'expert' ? way !== 'shaft' : rollPercent(stream, SPENDING_PERCENT);
    return { type: 'enter', direction, slot: spends ? bestWeapon(encounter) : null };
  }

  /** One step at a time, since each may bring a clue. */
  function firstStep({ board }: crawler.Encounter, plan: bots.Plan | undefined): Command | undefined {
    if (plan?.type !== 'walk') return plan;
    const direction = crawler.directionTo(board.heroTile, plan.path[0] ?? board.heroTile);
    return direction && { type: 'move', direction };
  }

  return (state) => {
    const encounter = boardEncounterOf(content, state);
    if (name === 'random') {
      const direction = portalBeside(content, state);
      const canWalk = crawler.DIRECTIONS.some(
        (way) => !crawler.refusalOf(encounter, { type: 'move', direction: way }),
      );
      return direction && (!canWalk || pickOne(stream, [true, false]))
        ? enter(encounter, direction)
        : asCrawler(encounter);
    }
    const outlook = bots.lookAround(encounter);
    const goal = outlook.foes.length === 0 ? nextPortal(content, name, outlook) : undefined;
    if (!goal) return asCrawler(encounter);
    const preparation = firstStep(encounter, prepare(state, outlook));
    const direction = portalBeside(content, state, goal.tile);
    if (preparation) return preparation;
    if (direction) return enter(encounter, direction);
    return firstStep(encounter, bots.walkTo(outlook, goal.tile)) ?? asCrawler(encounter);
  };
}
