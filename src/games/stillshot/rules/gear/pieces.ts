// What one item gives whoever wears it.

import type { Cue } from '../../../../engine/arena/state.ts';
import { answersTo } from '../../../../engine/content/catalogue.ts';
import { sum } from '../../../../engine/core/maths.ts';
import { scaledTraits } from '../../../../engine/effects/traits.ts';
import type { Armoury, Attachment, Attribute, ItemType, Perk, Rarity } from '../content-types.ts';
import { ABILITY_POINTS, BONUS_POINTS, POINTS_OF_AN_ITEM, type Slot } from '../tuning.ts';
import type { Piece } from './outfit.ts';

export function rarityOf({ rarities }: Armoury, rank: number): Rarity {
  const rarity = rarities[rank];
  if (!rarity) throw new RangeError(`there is no rarity ${rank}`);
  return rarity;
}

/** What an item's modifiers are multiplied by. */
export function powerOf(content: Armoury, { rarity, level }: Pick<Piece, 'rarity' | 'level'>): number {
  const { power, gain, levelCap } = rarityOf(content, rarity);
  return power + gain * (Math.min(level, levelCap) - 1);
}

/** The same thing, with modifiers so many times as strong. */
export function scaled(perk: Perk, times: number): Perk {
  const { id, name, formerIds, operations } = perk;
  return { id, name, formerIds, operations, traits: scaledTraits<Cue>(perk.traits, times) };
}

export function attributesOf({ attributes }: Armoury, slot: Slot): Attribute[] {
  return attributes.all.filter((attribute) => attribute.slot === slot);
}

/** Each of its slot's attributes and the points in it. Any past a cap that has since been lowered are left out. */
export function pointsOf(content: Armoury, piece: Piece): Map<Attribute, number> {
  const { pointCap } = rarityOf(content, piece.rarity);
  const stored = Object.entries(piece.points);
  let left = POINTS_OF_AN_ITEM;
  return new Map(
    attributesOf(content, content.items.get(piece.type).slot).map((attribute) => {
      const wanted = sum(stored, ([id, points]) => (answersTo(attribute, id) ? points : 0));
      const points = Math.min(wanted, pointCap, left);
      left -= points;
      return [attribute, points];
    }),
  );
}

export function attachmentOf(content: Armoury, piece: Piece): Attachment | undefined {
  const attachment = content.attachments.find(piece.attachment ?? '');
  return attachment?.slot === content.items.get(piece.type).slot ? attachment : undefined;
}

export function rarityBonuses({ bonuses }: ItemType, rarity: number): Perk[] {
  return bonuses.filter((bonus) => bonus.rarity <= rarity).map(({ perk }) => perk);
}

/** The points themselves, and then the bonus and the ability that they have earned. */
export function perksOfPoints(attribute: Attribute, points: number): Perk[] {
  return [
    ...(points > 0 ? [scaled(attribute, points)] : []),
    ...(points >= BONUS_POINTS ? [attribute.bonus] : []),
    ...(points >= ABILITY_POINTS ? [attribute.ability] : []),
  ];
}

export function withPenalty(perk: Perk & { penalty: Perk | undefined }): Perk[] {
  return perk.penalty ? [perk, perk.penalty] : [perk];
}

export function perksOfPiece(content: Armoury, piece: Piece): Perk[] {
  const type = content.items.get(piece.type);
  const attachment = attachmentOf(content, piece);
  return [
    scaled(type, powerOf(content, piece)),
    ...rarityBonuses(type, piece.rarity),
    ...[...pointsOf(content, piece)].flatMap(([attribute, points]) => perksOfPoints(attribute, points)),
    ...(attachment ? withPenalty(attachment) : []),
  ];
}
