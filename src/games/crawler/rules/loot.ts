import { thingAt } from './board.ts';
import type { Turn } from './encounter.ts';
import { healHero } from './health.ts';
import { asPickedUp, emptySlot, inSlot, statOf } from './hero.ts';
import { isCarried } from './things.ts';

function earn({ hero, emit }: Turn, amount: number, from: 'floor' | 'pouch'): void {
  hero.gold += amount;
  hero.tally.goldFound += amount;
  emit({ type: 'earned', amount, from });
}

/** Puts the item underfoot in a slot, and leaves what the slot held on the floor. */
export function takeInto({ content, hero, board, emit }: Turn, slot: number): void {
  const found = thingAt(board, board.heroTile);
  if (!isCarried(found)) return;
  const item = asPickedUp(content, hero, found);
  board.things[board.heroTile] = inSlot(hero, slot);
  emptySlot(hero, slot);
  hero.bag[slot] = item;
  emit({ type: 'took', tile: board.heroTile, item: { ...item } });
}

/** Gold is always taken. An item stays on the floor until the bag has room. */
export function pickUp(turn: Turn): void {
  const { hero, board } = turn;
  const found = thingAt(board, board.heroTile);
  if (found?.kind === 'gold') {
    board.things[board.heroTile] = null;
    earn(turn, found.value, 'floor');
  } else if (hero.bag.includes(null)) {
    takeInto(turn, hero.bag.indexOf(null));
  }
}

export function discard({ hero, emit }: Turn, slot: number): void {
  const item = inSlot(hero, slot);
  emptySlot(hero, slot);
  if (item) emit({ type: 'discarded', item });
}

export function openPouches(turn: Turn): void {
  turn.hero.bag.forEach((item, slot) => {
    if (item?.kind !== 'pouch') return;
    emptySlot(turn.hero, slot);
    earn(turn, item.value, 'pouch');
  });
}

/** With a Mine Revealer, shows the room's mines once and leaves them flagged. */
export function revealMines({ content, hero, board, emit }: Turn): void {
  if (board.minesShown || statOf(content, hero, 'mineSight') === 0) return;
  board.minesShown = true;
  board.flags = [...board.mines];
  emit({ type: 'revealed', mines: [...board.mines] });
}

/** Maximum health that a passive adds is healed too. */
export function buyPassive(turn: Turn, replace: number | null): void {
  const { content, hero, board, emit } = turn;
  const offer = thingAt(board, board.heroTile);
  if (offer?.kind !== 'passive') return;
  const { id, price } = content.passives.get(offer.id);
  const maxHealthBefore = statOf(content, hero, 'maxHealth');
  board.things[board.heroTile] = null;
  hero.gold -= price;
  hero.passives = hero.passives.toSpliced(replace ?? hero.passives.length, 1, { id, paid: price });
  emit({ type: 'bought', tile: board.heroTile, passive: id });

  const maxHealth = statOf(content, hero, 'maxHealth');
  hero.health = Math.min(hero.health, maxHealth);
  healHero(turn, maxHealth - maxHealthBefore);
  revealMines(turn);
}
