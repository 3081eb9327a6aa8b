import { foesOn, isDoorLocked, thingAt } from './board.ts';
import type { BoardCommand } from './commands.ts';
import type { Encounter } from './encounter.ts';
import { type Direction, neighbour, type Tile } from './grid.ts';
import { type Grip, inSlot, statOf } from './hero.ts';
import { isCarried, isWeapon } from './things.ts';
import { PASSIVE_SLOTS } from './tuning.ts';

export type Refusal =
  | 'wall'
  | 'blocked'
  | 'locked'
  | 'portal'
  | 'emptySlot'
  | 'notUsable'
  | 'fullHealth'
  | 'noTarget'
  | 'notMelee'
  | 'nothingHere'
  | 'tooDear'
  | 'doesNotStack'
  | 'passivesFull'
  | 'needlessSwap'
  | 'knownSafe';

function refuseMove({ board }: Encounter, direction: Direction): Refusal | undefined {
  const tile = neighbour(board.heroTile, direction);
  if (tile === undefined) return 'wall';
  const kind = thingAt(board, tile)?.kind;
  if (kind === 'block') return 'blocked';
  if (kind === 'portal') return 'portal';
  return kind === 'door' && isDoorLocked(board) ? 'locked' : undefined;
}

/** Nothing can be wasted by a slip of the thumb. */
function refuseUse({ content, hero, board }: Encounter, slot: number): Refusal | undefined {
  const item = inSlot(hero, slot);
  if (!item) return 'emptySlot';
  if (item.kind === 'potion')
    return hero.health < statOf(content, hero, 'maxHealth') ? undefined : 'fullHealth';
  if (item.kind === 'fireball') return foesOn(board).length > 0 ? undefined : 'noTarget';
  return 'notUsable';
}

function refuseWield({ content, hero }: Encounter, grip: Grip): Refusal | undefined {
  return typeof grip === 'number' && !isWeapon(content, inSlot(hero, grip), 'melee') ? 'notMelee' : undefined;
}

function refuseBuy({ content, hero, board }: Encounter, replace: number | null): Refusal | undefined {
  const offer = thingAt(board, board.heroTile);
  if (offer?.kind !== 'passive') return 'nothingHere';
  const passive = content.passives.get(offer.id);
  if (!passive.stacks && hero.passives.some(({ id }) => id === passive.id)) return 'doesNotStack';
  if (hero.gold < passive.price) return 'tooDear';
  const full = hero.passives.length === PASSIVE_SLOTS;
  if (replace === null) return full ? 'passivesFull' : undefined;
  return !full || hero.passives[replace]?.id === passive.id ? 'needlessSwap' : undefined;
}

function refuseFlag({ board }: Encounter, tile: Tile): Refusal | undefined {
  return board.stood[tile] || thingAt(board, tile) || board.stains.includes(tile) ? 'knownSafe' : undefined;
}

/** Why a command cannot be played, if it cannot. The rules and the screen both ask here. */
export function refusalOf(encounter: Encounter, command: BoardCommand): Refusal | undefined {
  const { hero, board } = encounter;
  switch (command.type) {
    case 'move':
      return refuseMove(encounter, command.direction);
    case 'use':
      return refuseUse(encounter, command.slot);
    case 'wield':
      return refuseWield(encounter, command.grip);
    case 'discard':
      return inSlot(hero, command.slot) ? undefined : 'emptySlot';
    case 'swap':
      return isCarried(thingAt(board, board.heroTile)) ? undefined : 'nothingHere';
    case 'buy':
      return refuseBuy(encounter, command.replace);
    case 'flag':
      return refuseFlag(encounter, command.tile);
  }
}
