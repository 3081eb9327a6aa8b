// From an outfit's ids to the hero who fights in it.

import type { Gear } from '../../../../engine/arena/state.ts';
import { Kit } from '../../../../engine/effects/kit.ts';
import type { Armoury, Attack, Card, Character, Growth, HeroClass, Perk } from '../content-types.ts';
import { SLOTS } from '../tuning.ts';
import { type Outfit, type Piece, plainPiece } from './outfit.ts';
import { perksOfPiece, scaled, withPenalty } from './pieces.ts';

export interface Hero {
  character: Character;
  heroClass: HeroClass;
  /** In the order of the slots. */
  worn: Piece[];
  attack: Attack;
  /** All that the class, the levels and the gear give. */
  perks: Perk[];
}

export function startingOutfit({ characters: [character], startsWith }: HeroClass): Outfit {
  const pieces = startsWith.map(({ id }) => plainPiece(id));
  return { character: character.id, characterLevel: 1, classLevel: 1, pieces, pity: 0 };
}

function grown({ perk, most }: Growth, level: number): Perk[] {
  return level > 1 ? [scaled(perk, Math.min(level, most) - 1)] : [];
}

function dress(content: Armoury, outfit: Outfit): Hero {
  const { economy, items } = content;
  const character = content.characters.find(outfit.character) ?? content.firstClass.characters[0];
  const heroClass = content.classes.get(character.class);
  const own = outfit.pieces.filter(({ type }) => items.find(type)?.class === heroClass.id);
  const worn = SLOTS.flatMap((slot) => own.find(({ type }) => items.get(type).slot === slot) ?? []);
  const [attack = heroClass.plainAttack] = worn.flatMap(({ type }) => items.get(type).attack ?? []);
  const perks = [
    economy.instincts,
    heroClass,
    ...grown(economy.classes, outfit.classLevel),
    ...grown(economy.characters, outfit.characterLevel),
    ...worn.flatMap((piece) => perksOfPiece(content, piece)),
  ];
  return { character, heroClass, worn, attack, perks };
}

const heroes = new WeakMap<Outfit, { content: Armoury; hero: Hero }>();

/** Whatever the content no longer has, or the class cannot wear, is left off. An outfit is never changed. */
export function heroIn(content: Armoury, outfit: Outfit): Hero {
  const known = heroes.get(outfit);
  if (known?.content === content) return known.hero;
  const hero = dress(content, outfit);
  heroes.set(outfit, { content, hero });
  return hero;
}

/** `extras` are the special rules of a challenge. */
export function kitOf(
  { character, perks }: Hero,
  build: readonly Card[],
  extras: readonly Perk[] = [],
): Gear {
  return new Kit([
    ...[character.body, ...perks, ...extras].map((type) => ({ type, rank: 0 })),
    ...build.flatMap(({ type, rank }) => withPenalty(type).map((part) => ({ type: part, rank }))),
  ]);
}
