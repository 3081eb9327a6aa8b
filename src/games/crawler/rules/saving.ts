import * as z from 'zod';
import { parseAs } from '../../../engine/core/bad-input.ts';
import type { Premise } from '../../../engine/core/game.ts';
import { copyBoard } from './board.ts';
import type { Content } from './content.ts';
import { copyHero, newHero, ownedPassiveSchema, statOf, tallySchema } from './hero.ts';
import { type Crawler, type State, startInRoom, stateSchema } from './run.ts';
import { carriedSchema, entryOf } from './things.ts';
import { BAG_SLOTS, PASSIVE_SLOTS } from './tuning.ts';

export function save(state: State): State {
  const history = state.history.map(({ hero, board }) => ({ hero: copyHero(hero), board: copyBoard(board) }));
  return { ...state, hero: copyHero(state.hero), board: copyBoard(state.board), history };
}

export function restore(content: Content, saved: unknown): State {
  const state = parseAs(stateSchema, saved, 'the saved state');
  // Looking each id up now refuses a save that names unknown content, instead of failing in play.
  for (const { hero, board } of [state, ...state.history]) {
    for (const thing of [...board.things, ...hero.bag]) {
      if (thing) entryOf(content, thing);
    }
    for (const { id } of hero.passives) content.passives.get(id);
  }
  return state;
}

/** Released saves hold this, so it may gain fields with defaults, and may never lose or rename one. */
const checkpointSchema = z.object({
  room: z.int().min(1),
  turns: z.int().min(0),
  resistancePercent: z.int().min(0).max(100),
  health: z.int().min(1),
  gold: z.int().min(0),
  bag: z.array(carriedSchema.nullable()).max(BAG_SLOTS),
  passives: z.array(ownedPassiveSchema).max(PASSIVE_SLOTS).readonly(),
  tally: tallySchema,
});

export function checkpoint({
  hero,
  board,
  turns,
  resistancePercent,
}: State): z.infer<typeof checkpointSchema> {
  const { health, gold, bag, passives, tally } = copyHero(hero);
  return { room: board.room, turns, resistancePercent, health, gold, bag, passives, tally };
}

export function resume(content: Content, premise: Premise<Crawler>, saved: unknown, healthAtMost: number) {
  const kept = parseAs(checkpointSchema, saved, 'the checkpoint');
  const hero = { ...newHero(), gold: kept.gold, tally: kept.tally };
  const notices: string[] = [];
  const refund = (id: string, gold: number) => {
    hero.gold += gold;
    notices.push(`"${id}" is no longer in the game. You were given ${gold} gold for it.`);
  };

  kept.bag.forEach((item, slot) => {
    if (!item) return;
    const type = (item.kind === 'weapon' ? content.weapons : content.items).find(item.id);
    if (type) hero.bag[slot] = { ...item, id: type.id };
    else refund(item.id, item.value);
  });
  for (const { id, paid } of kept.passives) {
    const type = content.passives.find(id);
    if (type) hero.passives = [...hero.passives, { id: type.id, paid }];
    else refund(id, paid);
  }
  // Only a practice run is ever saved at 0, waiting for an undo that the checkpoint cannot give.
  hero.health = Math.max(1, Math.min(kept.health, healthAtMost, statOf(content, hero, 'maxHealth')));

  const { turns, resistancePercent } = kept;
  return { state: { ...startInRoom(content, premise, kept.room, hero), turns, resistancePercent }, notices };
}
