import { savedAsId, withTraits } from '../../../../engine/arena/content.ts';
import type { ArenaContent } from '../../../../engine/arena/state.ts';
import { Catalogue, namedBy } from '../../../../engine/content/catalogue.ts';
import type { Entry } from '../../../../engine/content/fields.ts';
import { BadEntry } from '../../../../engine/content/problems.ts';
import { BadInput } from '../../../../engine/core/bad-input.ts';
import type { TraitsData } from '../../../../engine/effects/language.ts';
import type { Armoury, Character, Economy, HeroClass, ItemType, Perk } from '../content-types.ts';
import { language } from '../language.ts';
import { ATTRIBUTES_OF_A_SLOT, RARITY_COUNT, SLOTS } from '../tuning.ts';
import type { Data, DataOf } from './kinds.ts';

type Modifiers = TraitsData['modifiers'];

/** For something that only changes stats. */
function holding<Fields extends Entry & { modifiers: Modifiers }>(list: string, fields: Fields) {
  return withTraits(language, list, { ...fields, rules: [], operations: [] });
}

function partOf({ id }: Entry, suffix: string, name: string, modifiers: Modifiers): Perk {
  return holding('parts', { id: `${id}/${suffix}`, name, formerIds: [], modifiers });
}

function penalised<Fields extends DataOf<'abilities' | 'attachments'>>(list: string, fields: Fields) {
  const penalty =
    fields.penalty.length > 0 ? partOf(fields, 'penalty', fields.name, fields.penalty) : undefined;
  const { penalty: _, ...rest } = fields;
  return withTraits(language, list, { ...rest, penalty });
}

function linkItem(data: Data, arena: ArenaContent, perks: Catalogue<Perk>, item: DataOf<'items'>): ItemType {
  return holding('items', {
    ...item,
    class: namedBy(item, data.classes, item.class).id,
    bonuses: item.bonuses.map(({ rarity, perk }) => ({ rarity, perk: namedBy(item, perks, perk) })),
    attack: item.attack && { ...item.attack, shot: namedBy(item, arena.shots, item.attack.shot) },
  });
}

function linkClass(
  heroClass: DataOf<'classes'>,
  everyItem: Catalogue<ItemType>,
  everyone: Catalogue<Character>,
): HeroClass {
  const needs = (what: string) => new BadEntry(heroClass, `the class "${heroClass.id}" needs ${what}`);
  const items = everyItem.all.filter((item) => item.class === heroClass.id);
  const startsWith = heroClass.startsWith.map((id) => namedBy(heroClass, everyItem, id));
  const plainAttack = startsWith[0]?.attack;
  const [first, ...others] = everyone.all
    .filter((character) => character.class === heroClass.id)
    .toSorted((a, b) => a.classLevel - b.classLevel);
  if (!plainAttack) throw needs('to start with a weapon');
  if (first?.classLevel !== 1) throw needs('a character at class level 1');
  if (!startsWith.every((item) => items.includes(item))) throw needs('to start with items of its own');
  if (new Set(startsWith.map(({ slot }) => slot)).size < startsWith.length)
    throw needs('to start with no more than one item in a slot');
  const characters: HeroClass['characters'] = [first, ...others];
  return withTraits(language, 'classes', { ...heroClass, items, startsWith, characters, plainAttack });
}

function linkEconomy(data: Data, arena: ArenaContent, perks: Catalogue<Perk>): Economy {
  const economy = data.economies.all.at(-1);
  if (!economy) throw new BadInput('the content needs an economy');
  const growth = (of: 'classes' | 'characters', name: string) => {
    const { curve, most, modifiers } = economy[of];
    return { curve, most, perk: partOf(economy, of, name, modifiers) };
  };
  return {
    ...economy,
    instincts: namedBy(economy, perks, economy.instincts),
    spikes: namedBy(economy, arena.zones, economy.spikes),
    classes: growth('classes', 'Class level'),
    characters: growth('characters', 'Character level'),
  };
}

/** Stored gear counts on all of this. */
function checkShape({ rarities, attributes }: Data): void {
  if (rarities.all.length !== RARITY_COUNT) throw new BadInput(`the content needs ${RARITY_COUNT} rarities`);
  rarities.all.forEach(({ id, pointCap, levelCap }, at) => {
    const below = rarities.all[at - 1];
    if (below && (pointCap < below.pointCap || levelCap < below.levelCap))
      throw new BadEntry({ id }, `the rarity "${id}" has a lower cap than the one before it`);
  });
  for (const slot of SLOTS) {
    if (attributes.all.filter((attribute) => attribute.slot === slot).length !== ATTRIBUTES_OF_A_SLOT)
      throw new BadInput(`the content needs ${ATTRIBUTES_OF_A_SLOT} attributes for the slot "${slot}"`);
  }
}

export function linkArmoury(data: Data, arena: ArenaContent): Armoury {
  checkShape(data);
  const perks = data.perks.map((perk): Perk => withTraits(language, 'perks', perk));
  const abilities = data.abilities.map((ability) => penalised('abilities', ability));
  const attachments = data.attachments.map((attachment) => penalised('attachments', attachment));
  const items = data.items.map((item) => linkItem(data, arena, perks, item));
  const attributes = data.attributes.map((attribute) =>
    holding('attributes', {
      ...attribute,
      bonus: namedBy(attribute, perks, attribute.bonus),
      ability: namedBy(attribute, perks, attribute.ability),
    }),
  );
  const characters = data.characters.map((character): Character => {
    const { id, name, formerIds, classLevel } = character;
    const itsClass = namedBy(character, data.classes, character.class).id;
    return savedAsId({ id, name, formerIds, classLevel, class: itsClass, body: arena.bodies.get(id) });
  });
  const classes = data.classes.map((heroClass) => linkClass(heroClass, items, characters));
  const [firstClass] = classes.all;
  if (!firstClass) throw new BadInput('the content needs a class');
  const economy = linkEconomy(data, arena, perks);

  const held: Perk[] = [
    ...[perks, abilities, attachments, items, attributes, classes].flatMap(({ all }): readonly Perk[] => all),
    ...[...abilities.all, ...attachments.all].flatMap(({ penalty }) => penalty ?? []),
    economy.classes.perk,
    economy.characters.perk,
  ];
  // A kit is saved as ids, so no two things that one can hold may share an id.
  const holdables = new Catalogue<Perk>('creatures, abilities, perks and gear', [
    ...arena.bodies.all,
    ...held,
  ]);
  const rarities = data.rarities.all;
  return {
    perks,
    abilities,
    rarities,
    items,
    attributes,
    attachments,
    characters,
    classes,
    firstClass,
    economy,
    holdables,
  };
}
