// A class's camp: finding it in the profile, its levels and characters, and the outfit that it sends on a run.

import { answersTo } from '../../../../engine/content/catalogue.ts';
import type { Armoury, Character, Find, HeroClass } from '../content-types.ts';
import { type Standing, standingOn } from '../curve.ts';
import { type Outfit, plainPiece } from '../gear/outfit.ts';
import type { Deed } from './deed.ts';
import { equippedItems } from './inventory.ts';
import type { Camp, Profile } from './profile-format.ts';

export function withFinds(camp: Camp, finds: readonly Find[]): Camp {
  const items = finds.map(({ type, rarity }, at) => ({
    ...plainPiece(type.id, rarity),
    id: camp.nextItemId + at,
    spent: 0,
    locked: false,
  }));
  return { ...camp, items: [...camp.items, ...items], nextItemId: camp.nextItemId + items.length };
}

function pitchCamp({ id, characters, startsWith }: HeroClass): Camp {
  const bare: Camp = {
    class: id,
    coins: 0,
    experience: 0,
    character: characters[0].id,
    characters: [],
    items: [],
    equipped: [],
    nextItemId: 1,
    firstNewId: 1,
    sort: 'rarity',
    pity: 0,
  };
  const camp = withFinds(
    bare,
    startsWith.map((type) => ({ type, rarity: 0 })),
  );
  return { ...camp, equipped: camp.items.map((item) => item.id), firstNewId: camp.nextItemId };
}

export function playedClass(content: Armoury, profile: Profile): HeroClass {
  return content.classes.find(profile.class ?? '') ?? content.firstClass;
}

export function campOf(profile: Profile, heroClass: HeroClass): Camp {
  return profile.camps.find((camp) => answersTo(heroClass, camp.class)) ?? pitchCamp(heroClass);
}

export function withCamp(profile: Profile, camp: Camp): Profile {
  return { ...profile, camps: [...profile.camps.filter((other) => other.class !== camp.class), camp] };
}

export function switchClass(profile: Profile, { id }: HeroClass): Profile {
  return { ...profile, class: id };
}

export function classStanding({ economy: { classes } }: Armoury, camp: Camp): Standing {
  return standingOn(classes.curve, camp.experience, classes.most);
}

export function experienceOf(camp: Camp, character: Character): number {
  return camp.characters.find(({ id }) => answersTo(character, id))?.experience ?? 0;
}

export function characterStanding(
  { economy: { characters } }: Armoury,
  camp: Camp,
  character: Character,
): Standing {
  return standingOn(characters.curve, experienceOf(camp, character), characters.most);
}

export function playedCharacter(content: Armoury, camp: Camp): Character {
  const { characters } = content.classes.get(camp.class);
  return characters.find((character) => answersTo(character, camp.character)) ?? characters[0];
}

/** Why something that a class level unlocks is still locked, if it is. */
export function lockOn(
  content: Armoury,
  camp: Camp,
  { name, classLevel }: { name: string; classLevel: number },
) {
  const { level } = classStanding(content, camp);
  if (level >= classLevel) return undefined;
  const className = content.classes.get(camp.class).name;
  return `${name} unlocks at ${className} level ${classLevel}, and you are level ${level}. Clear rooms as this class to level it.`;
}

export function chooseCharacter(content: Armoury, camp: Camp, character: Character): Deed {
  if (character.class !== content.classes.get(camp.class).id)
    return { refusal: `${character.name} belongs to another class.` };
  const refusal = lockOn(content, camp, character);
  return refusal ? { refusal } : { camp: { ...camp, character: character.id } };
}

export function outfitOf(content: Armoury, camp: Camp, character = playedCharacter(content, camp)): Outfit {
  return {
    character: character.id,
    characterLevel: characterStanding(content, camp, character).level,
    classLevel: classStanding(content, camp).level,
    pieces: equippedItems(content, camp).map(({ type, rarity, level, points, attachment }) => {
      return { type, rarity, level, points, attachment };
    }),
    pity: camp.pity,
  };
}
