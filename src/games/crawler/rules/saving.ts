import * as z from 'zod';
import { BadInput, parseAs } from '../../../engine/core/bad-input.ts';
import type { Premise } from '../../../engine/core/game.ts';
import { type Board, thingAt } from './board.ts';
import type { Content } from './content.ts';
import { copyHero, type Hero, inSlot, newHero, ownedPassiveSchema, statOf, tallySchema } from './hero.ts';
import { type Crawler, type State, startInRoom, stateSchema } from './run.ts';
import { carriedSchema, entryOf, isWeapon, type Thing } from './things.ts';
import { BAG_SLOTS, PASSIVE_SLOTS } from './tuning.ts';

export function save(state: State): State {
  return JSON.parse(JSON.stringify(state));
}

/** Looking an id up throws if the content lacks it. */
function suitsItsEntry(content: Content, thing: Thing | null): boolean {
  switch (thing?.kind) {
    case 'enemy':
      return content.enemies.get(thing.id).kind === 'dice' || thing.value !== null;
    case 'potion':
    case 'fireball':
    case 'pouch':
    case 'gold':
      return content.items.get(thing.id).kind === thing.kind;
    default:
      if (thing) entryOf(content, thing);
      return true;
  }
}

/** Whether the content still has it. */
export function isKnown(content: Content, thing: Thing | null): boolean {
  try {
    return suitsItsEntry(content, thing);
  } catch (error) {
    if (error instanceof BadInput) return false;
    throw error;
  }
}

/** What the rules count on and the schema cannot see. A fault is refused now, instead of failing in play. */
export function checkPosition(content: Content, hero: Hero, board: Board): void {
  const faults = {
    'a thing that does not suit its id': ![...board.things, ...hero.bag].every((thing) =>
      suitsItsEntry(content, thing),
    ),
    'more health than the maximum': hero.health > statOf(content, hero, 'maxHealth'),
    'a hero who is neither alive nor slain': (hero.health === 0) !== (hero.slainBy !== null),
    'a grip on no melee weapon':
      typeof hero.grip === 'number' && !isWeapon(content, inSlot(hero, hero.grip), 'melee'),
    'a hero inside a block': thingAt(board, board.heroTile)?.kind === 'block',
    'a mine under a thing': board.mines.some((mine) => thingAt(board, mine)),
    'no door': !board.things.some((thing) => thing?.kind === 'door'),
  };
  for (const [fault, found] of Object.entries(faults)) {
    if (found) throw new BadInput(`the saved state has ${fault}`);
  }
}

export function restore(content: Content, saved: unknown): State {
  const state = parseAs(stateSchema, saved, 'the saved state');
  for (const { hero, board } of [state, ...state.history]) checkPosition(content, hero, board);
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

/** A hero with what a checkpoint names, and gold for whatever the content no longer has. */
export function heroWith(content: Content, kept: Pick<Hero, 'gold' | 'bag' | 'passives' | 'tally'>) {
  const hero = { ...newHero(), gold: kept.gold, tally: kept.tally };
  const notices: string[] = [];
  const refund = (id: string, gold: number) => {
    hero.gold += gold;
    notices.push(`"${id}" is no longer in the game. You were given ${gold} gold for it.`);
  };

  kept.bag.forEach((item, slot) => {
    if (!item) return;
    const type = (item.kind === 'weapon' ? content.weapons : content.items).find(item.id);
    if (type && (item.kind === 'weapon' || type.kind === item.kind))
      hero.bag[slot] = { ...item, id: type.id };
    else refund(item.id, item.value);
  });
  for (const { id, paid } of kept.passives) {
    const type = content.passives.find(id);
    if (type) hero.passives = [...hero.passives, { id: type.id, paid }];
    else refund(id, paid);
  }
  return { hero, notices };
}

export function resume(content: Content, premise: Premise<Crawler>, saved: unknown, healthAtMost: number) {
  const kept = parseAs(checkpointSchema, saved, 'the checkpoint');
  const { hero, notices } = heroWith(content, kept);
  // Only a practice run is ever saved at 0, waiting for an undo that the checkpoint cannot give.
  hero.health = Math.max(1, Math.min(kept.health, healthAtMost, statOf(content, hero, 'maxHealth')));

  const { turns, resistancePercent } = kept;
  return { state: { ...startInRoom(content, premise, kept.room, hero), turns, resistancePercent }, notices };
}
