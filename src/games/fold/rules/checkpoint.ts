// Released saves hold a checkpoint, so it may gain fields with defaults, and may never lose or rename one.

import * as z from 'zod';
import { amount, listOf, rank, whole } from '../../../engine/arena/saved-parts.ts';
import { save } from '../../../engine/arena/saving.ts';
import { tallySchema } from '../../../engine/arena/tally.ts';
import { parseAs } from '../../../engine/core/bad-input.ts';
import type { Game } from '../../../engine/core/game.ts';
import * as crawler from '../../crawler/rules/public.ts';
import { rowOf, sparesBeside, withSlots } from '../../spelltanks/rules/public.ts';
import { cardNamed, cardsIn, firstBuild, slotsOn, withCard } from './build.ts';
import type { Content } from './content-types.ts';
import { stateAt } from './course.ts';
import { boardOf } from './floors.ts';
import { conditionIn } from './hero.ts';
import { countFields, trialSchema, wayOfTrial } from './saving.ts';
import { arenaOf, type Build, type Fold, type State } from './state.ts';

const checkpointSchema = z.object({
  ...countFields,
  cards: listOf(z.object({ id: z.string(), rank })),
  row: listOf(z.string().nullable()),
  walker: crawler.heroSchema,
  board: crawler.boardSchema,
  trial: trialSchema,
  tally: tallySchema,
  condition: z.object({
    ...{ health: amount, wounds: amount, energy: amount, armour: amount, wards: whole, gold: whole },
    hasRevived: z.boolean(),
    resistancePercent: whole.max(100),
    boons: listOf(z.string()),
  }),
});
type Checkpoint = z.infer<typeof checkpointSchema>;

export function checkpoint(state: State): unknown {
  const { tick, floor, scenes, portalsClosed, weaponsSpent, build, walker, board, trial, tally } = state;
  return save({
    ...{ tick, floor, scenes, portalsClosed, weaponsSpent, walker, board, trial, tally },
    cards: cardsIn(build).map((card) => ({ id: card.type.id, rank: card.rank })),
    row: build.row,
    condition: conditionIn(arenaOf(state)),
  });
}

function rebuild(content: Content, seed: string, kept: Checkpoint): { build: Build; lost: string[] } {
  const first = firstBuild(content, seed);
  const cards = kept.cards.map(({ id, rank }) => cardNamed(content, id, rank));
  const held = cards.reduce<Build>((build, card) => (card ? withCard(build, card) : build), {
    ...first,
    upgrades: [],
    parts: [],
  });
  const [head, ...slots] = kept.row.map((id) => content.spelltanks.parts.find(id ?? '') ?? null);
  const row = withSlots(rowOf([head ?? first.row[0], ...slots]) ?? first.row, slotsOn(content, kept.floor));
  return {
    build: { ...held, row, parts: sparesBeside(held.parts, row) ? held.parts : [...held.parts, row[0]] },
    lost: kept.cards.filter((_, at) => !cards[at]).map(({ id }) => id),
  };
}

/** Without whatever the content no longer has. */
function boardFrom(content: Content, { board }: Checkpoint): crawler.Board {
  return {
    ...board,
    things: board.things.map((thing) => (crawler.isKnown(content.crawler, thing) ? thing : null)),
  };
}

export const resume: Game<Fold>['resume'] = (content, { seed }, saved, healthAtMost) => {
  const read = parseAs(checkpointSchema, saved, 'the checkpoint');
  const floor = Math.min(read.floor, content.floors.length);
  const kept = { ...read, floor };
  const { build, lost } = rebuild(content, seed, kept);
  const { hero: walker, notices } = crawler.heroWith(content.crawler, {
    ...kept.walker,
    gold: kept.condition.gold,
  });
  const refund = content.fold.prices.relic;

  const { tick, scenes, portalsClosed, weaponsSpent, tally } = kept;
  const where = { seed, floor, board: boardFrom(content, kept), trial: kept.trial };
  const isIntact = floor === read.floor && wayOfTrial(content, where) !== undefined;
  const place = isIntact ? where : { ...where, board: boardOf(content, where), trial: null };
  const state = stateAt(
    content,
    { ...place, tick, scenes, portalsClosed, weaponsSpent, tally, build, walker },
    {
      ...kept.condition,
      health: Math.max(1, Math.min(kept.condition.health, healthAtMost)),
      gold: walker.gold + lost.length * refund,
      boons: kept.condition.boons.flatMap((id) => content.statuses.find(id) ?? []),
    },
  );
  return {
    state,
    notices: [
      ...notices,
      ...lost.map((id) => `"${id}" is no longer in the game. You were given ${refund} gold for it.`),
      ...(isIntact ? [] : ['Where you were no longer exists, so the floor starts again.']),
    ],
  };
};
