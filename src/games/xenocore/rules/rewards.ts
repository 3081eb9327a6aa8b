import { heroOf } from '../../../engine/arena/bodies.ts';
import { equip, heal } from '../../../engine/arena/health.ts';
import { noteSeen } from '../../../engine/arena/tally.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { kitOf, withCard, wouldServe } from './build.ts';
import type { Card, Content } from './content-types.ts';
import type { XenocoreEvent } from './events.ts';
import { cardsOf } from './offers.ts';
import { placeOf } from './route.ts';
import type { State, Ware } from './state.ts';
import { nextAddsWave } from './waves.ts';

/** A run while one input is played. */
export interface Turn {
  content: Content;
  state: State;
  emit(event: XenocoreEvent): void;
}

function refit({ content, state }: Turn): void {
  const { arena } = state.encounter;
  equip(worldOf(content, arena), heroOf(arena), kitOf(content, state), state.vitality);
}

function restoreHealth({ content, state, emit }: Turn, amount: number): void {
  const { arena } = state.encounter;
  heal(worldOf(content, arena, emit), heroOf(arena), amount, heroOf(arena));
}

/** Raising the maximum heals as much, and `heals` may ask for more. */
function gainVitality(turn: Turn, maxHealth: number, heals: number): void {
  turn.state.vitality += maxHealth;
  refit(turn);
  restoreHealth(turn, heals - maxHealth);
  turn.emit({ type: 'rewarded', kind: 'health', amount: maxHealth });
}

export function takeCard(turn: Turn, card: Card): void {
  const { state } = turn;
  const isElemental = card.type.elements.length > 0;
  turn.emit({ type: 'taken', upgrade: card.type.id, addsWave: isElemental && nextAddsWave(state) });
  state.build = withCard(state.build, card);
  if (isElemental) state.elementalTaken++;
  refit(turn);
}

export function openDoors({ state, emit }: Turn): void {
  state.stage = { kind: 'doors' };
  emit({ type: 'doorsOpened' });
}

/** An upgrade reward with no card left to offer is paid in gems. */
export function grantReward(turn: Turn): void {
  const { content, state, emit } = turn;
  const { day } = content;
  const { arena } = state.encounter;
  const { kind } = state.reward;
  if (placeOf(content, state.room).use === 'boss')
    restoreHealth(turn, (heroOf(arena).maxHealth * day.bossHealPercent) / 100);

  const cards = kind === 'element' || kind === 'boomerang' ? cardsOf(content, state) : [];
  if (cards.length > 0) {
    for (const { type } of cards) noteSeen(state.tally, type.id);
    state.stage = { kind: 'cards', cards };
    emit({ type: 'cardsDealt' });
    return;
  }
  if (kind === 'health') {
    gainVitality(turn, day.healthReward, day.healthReward);
  } else {
    arena.coins += day.currencyReward;
    emit({ type: 'rewarded', kind: 'currency', amount: day.currencyReward });
  }
  openDoors(turn);
}

/** Why a ware cannot be bought, if it cannot. Another purchase may have left it nothing to work with. */
export function barTo(content: Content, state: State, ware: Ware): 'sold' | 'idle' | 'dear' | undefined {
  if (ware.sold) return 'sold';
  if (ware.card && !wouldServe(content, state.build, ware.card.type)) return 'idle';
  return ware.price > state.encounter.arena.coins ? 'dear' : undefined;
}

export function buy(turn: Turn, ware: Ware): void {
  const { health } = turn.content.day.shop;
  ware.sold = true;
  turn.state.encounter.arena.coins -= ware.price;
  turn.emit({ type: 'bought', price: ware.price });
  if (ware.card) takeCard(turn, ware.card);
  else gainVitality(turn, health.maxHealth, health.heals);
}
