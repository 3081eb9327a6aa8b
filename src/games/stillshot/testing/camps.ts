// Camps and outfits of the plain content, by short names.

import { must } from '../../../engine/testing/must.ts';
import { campOf } from '../rules/camp/camp.ts';
import type { Deed } from '../rules/camp/deed.ts';
import { type Camp, EMPTY_PROFILE, type Item } from '../rules/camp/profile-format.ts';
import { startingOutfit } from '../rules/gear/hero.ts';
import { type Outfit, type Piece, plainPiece } from '../rules/gear/outfit.ts';
import { idOf, plain } from './plain.ts';

export const RANGER = plain.classes.get(idOf('ranger'));
export const WITCH = plain.classes.get(idOf('witch'));

export function piece(name: string, fields: Partial<Piece> = {}): Piece {
  return { ...plainPiece(idOf(name)), ...fields };
}

/** The ranger's starting outfit, with these in place of what is in their slots. */
export function wearing(...pieces: Piece[]): Outfit {
  const outfit = startingOutfit(RANGER);
  return { ...outfit, pieces: [...pieces, ...outfit.pieces].slice(0, 4) };
}

export function item(name: string, fields: Partial<Item> = {}): Omit<Item, 'id'> {
  return { ...piece(name), spent: 0, locked: false, ...fields };
}

/** The ranger's camp with only these items, whose ids count from 1. */
export function campWith(items: Omit<Item, 'id'>[], fields: Partial<Camp> = {}): Camp {
  return {
    ...campOf(EMPTY_PROFILE, RANGER),
    items: items.map((one, at) => ({ ...one, id: at + 1 })),
    equipped: [],
    nextItemId: items.length + 1,
    ...fields,
  };
}

export function done({ camp, refusal }: Deed): Camp {
  return must(camp, `no refusal, but: ${refusal}`);
}
