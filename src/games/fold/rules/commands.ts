import { heroOf } from '../../../engine/arena/bodies.ts';
import { heal } from '../../../engine/arena/health.ts';
import type { Status } from '../../../engine/core/game.ts';
import { thingAt } from '../../crawler/rules/public.ts';
import { rowOf, sparesBeside } from '../../spelltanks/rules/public.ts';
import { playOnBoard } from './board.ts';
import { withCard } from './build.ts';
import { enterPortal, faceBoss, finishScene, moveOn, retreat } from './course.ts';
import { refit, setOff, syncWalker, worldIn } from './hero.ts';
import { arenaOf, type Card, type Command, type Offer, type State, type Turn, type Ware } from './state.ts';

/** Why a ware cannot be bought, if it cannot. */
export function barTo(state: State, { sold, price, card }: Ware): 'sold' | 'healthy' | 'dear' | undefined {
  const arena = arenaOf(state);
  if (sold) return 'sold';
  if (!card && heroOf(arena).health === heroOf(arena).maxHealth) return 'healthy';
  return price > arena.coins ? 'dear' : undefined;
}

function takeCard(turn: Turn, card: Card): void {
  turn.state.build = withCard(turn.state.build, card);
  turn.emit({ type: 'taken', id: card.type.id });
  refit(turn);
}

function purchase(turn: Turn, ware: Ware): void {
  const world = worldIn(turn);
  const hero = heroOf(world.arena);
  ware.sold = true;
  world.arena.coins -= ware.price;
  turn.emit({ type: 'bought', price: ware.price });
  if (ware.card) takeCard(turn, ware.card);
  else heal(world, hero, turn.content.fold.shopHealing, hero);
  setOff(turn, 'purchase');
  syncWalker(turn.content, turn.state);
}

function answer(turn: Turn, offer: Offer, command: Command): boolean {
  const card = offer.kind === 'cards' && command.type === 'take' && offer.cards[command.card];
  const ware = offer.kind === 'shop' && command.type === 'purchase' && offer.wares[command.ware];
  if (card) {
    takeCard(turn, card);
    moveOn(turn);
  } else if (ware && !barTo(turn.state, ware)) {
    purchase(turn, ware);
  } else if (offer.kind === 'shop' && command.type === 'leave') {
    faceBoss(turn, 0);
  } else {
    return false;
  }
  return true;
}

/** Any order of the parts that are owned, in the slots that there are. */
function edit({ content, state, emit }: Turn, ids: readonly (string | null)[]): boolean {
  const { build } = state;
  const parts = ids.map((id) => (id === null ? null : content.spelltanks.parts.find(id)));
  const row = parts.every((part) => part !== undefined) ? rowOf(parts) : undefined;
  if (row?.length !== build.row.length || !sparesBeside(build.parts, row)) return false;
  state.build = { ...build, row };
  emit({ type: 'edited' });
  return true;
}

/** Returns false, having changed nothing, if the command cannot be played. */
export function playCommand(turn: Turn, command: Command): boolean {
  const { state } = turn;
  if (command.type === 'edit') return edit(turn, command.row);
  if (state.offer) return answer(turn, state.offer, command);
  if (command.type === 'take' || command.type === 'purchase' || command.type === 'leave') return false;
  if (command.type === 'retreat') return retreat(turn);
  if (state.scene.way !== 'board') return false;
  if (command.type === 'enter') return enterPortal(turn, command);
  if (!playOnBoard(turn, command)) return false;
  if (state.walker.health === 0) state.outcome = 'lost';
  else if (thingAt(state.board, state.board.heroTile)?.kind === 'door') finishScene(turn);
  return true;
}

function optionsOf(state: State, offer: Offer): Command[] {
  if (offer.kind === 'cards') return offer.cards.map((_, card) => ({ type: 'take', card }));
  const purchases = offer.wares.flatMap((ware, at): Command[] =>
    barTo(state, ware) ? [] : [{ type: 'purchase', ware: at }],
  );
  return [...purchases, { type: 'leave' }];
}

const RUNNING = { kind: 'running' } as const;

export function statusOf(state: State): Status<Command> {
  if (state.outcome) return { kind: 'ended', outcome: state.outcome };
  return state.offer ? { kind: 'choosing', options: optionsOf(state, state.offer) } : RUNNING;
}
