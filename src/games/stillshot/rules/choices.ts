// Level-ups and the angel: the two things that stop play for a choice.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { happening } from '../../../engine/arena/cues.ts';
import { equip, heal } from '../../../engine/arena/health.ts';
import { raise, raiseOnHeld } from '../../../engine/arena/raise.ts';
import { dropSpentShots } from '../../../engine/arena/shots.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { noteSeen } from '../../../engine/arena/tally.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import type { Card, Content } from './content-types.ts';
import { type Standing, standingOn } from './curve.ts';
import { protectionOf } from './language.ts';
import { blessingsIn, cardsForLevel, withCard } from './offers.ts';
import { kitOn } from './rooms.ts';
import type { Command, Offer, State, Turn } from './state.ts';
import { ANGEL, SAFE_AFTER_CHOICE_TICKS } from './tuning.ts';

export function standingOf(content: Content, { experience }: Pick<State, 'experience'>): Standing {
  return standingOn(content.economy.levels, experience);
}

/** What these coins teach the hero. */
export function experienceIn(content: Content, { encounter: { arena } }: State, coins: number): number {
  return statOf(worldOf(content, arena), heroOf(arena), 'experience', coins);
}

function present({ state, emit }: Turn, offer: Offer): void {
  state.offer = offer;
  for (const { type } of offer.cards) noteSeen(state.tally, type.id);
  emit({ type: 'offered', from: offer.from });
}

/** Levels come one at a time, each with its own offer. Returns whether there was one. */
export function levelUp(turn: Turn): boolean {
  const { content, state } = turn;
  if (standingOf(content, state).level <= state.level) return false;
  const cards = cardsForLevel(content, state, ++state.level);
  if (cards.length > 0) present(turn, { from: 'level', cards });
  return true;
}

export function meetAngel(turn: Turn): void {
  const { content, state } = turn;
  present(turn, { from: 'angel', cards: blessingsIn(content, state, state.room) });
}

/** Before the hero's own healing stat scales it. */
export function angelsHealing(content: Content, { encounter }: State): number {
  return (heroOf(encounter.arena).maxHealth * content.economy.angelPercent) / 100;
}

/** Blades and companions come at once, and not only with the next fight. So does any protection that it adds. */
function take({ content, state, emit }: Turn, card: Card): void {
  const { arena } = state.encounter;
  const world = worldOf(content, arena, emit);
  const hero = heroOf(arena);
  const spentWards = protectionOf(world, hero) - hero.wards;
  const isNew = card.rank === 0;
  state.build = withCard(state.build, card);
  equip(world, hero, kitOn(content, state));
  hero.wards = Math.max(0, protectionOf(world, hero) - spentWards);
  emit({ type: 'taken', ability: card.type.id });

  world.queue.startTick();
  if (isNew && !arena.cleared) raiseOnHeld(world, hero, card, 'roomStart', happening(hero));
  if (state.offer?.from === 'level') raise(world, hero, 'levelUp', happening(hero));
  world.queue.drain(arena.luck);
  dropSpentShots(world);
  world.queue.endTick();
}

export function optionsOf({ from, cards }: Offer): Command[] {
  const takes = cards.map((_, card): Command => ({ type: 'take', card }));
  return from === 'angel' ? [{ type: 'heal' }, ...takes] : takes;
}

/** Returns whether the command was one of the offer's. */
export function choose(turn: Turn, command: Command): boolean {
  const { content, state, emit } = turn;
  const { offer, encounter } = state;
  const card = command.type === 'take' ? offer?.cards[command.card] : undefined;
  const hero = heroOf(encounter.arena);
  if (card) take(turn, card);
  else if (command.type === 'heal' && offer?.from === 'angel')
    heal(worldOf(content, encounter.arena, emit), hero, angelsHealing(content, state), ANGEL);
  else return false;

  state.offer = null;
  if (offer?.from === 'angel') {
    state.cleared = state.room;
    state.stage = { kind: 'lull', ticksLeft: 0 };
  } else {
    // Whatever was about to hit is still there, and the thumb has to find its way back.
    hero.safeTicks = Math.max(hero.safeTicks, SAFE_AFTER_CHOICE_TICKS);
    levelUp(turn);
  }
  return true;
}
