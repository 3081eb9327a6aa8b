// The manual's tables, drawn from the shipped content.

import { markdownTable } from 'markdown-table';
import type { Course, Perk } from '../rules/content-types.ts';
import { startingOutfit } from '../rules/gear/hero.ts';
import { powerOf, scaled } from '../rules/gear/pieces.ts';
import { sheetOf } from '../rules/gear/sheet.ts';
import { lastRoom } from '../rules/route.ts';
import { ABILITY_FAMILIES } from '../rules/schema/holdables.ts';
import { shipped, textOf } from './shipped.ts';

type Row = (string | number)[];

const { rarities, economy } = shipped;
const named = (perk: Perk) => `**${perk.name}:** ${textOf(perk)}`;
const names = (entries: readonly { name: string }[]) => entries.map(({ name }) => name).join(', ');
const rounded = (value: number) => Math.round(value * 100) / 100;

/** Padded as the formatter pads one, so that the two agree. */
function table(heading: Row, rows: Row[]): string {
  return markdownTable([heading, ...rows].map((row) => row.map(String)));
}

function dropsOf({ rarities: weights }: Course): string {
  const total = weights.reduce((one, other) => one + other);
  return weights.map((weight) => Math.round((100 * weight) / total)).join(' / ');
}

function characterRows(): Row[] {
  return shipped.classes.all.flatMap((heroClass) =>
    heroClass.characters.map(({ id, name, classLevel, body }) => {
      const sheet = sheetOf(shipped, { ...startingOutfit(heroClass), character: id, pieces: [] });
      const speed = `${rounded(sheet.moveSpeed)} m/s`;
      return [name, heroClass.name, classLevel, sheet.health, speed, textOf(body) || 'None'];
    }),
  );
}

function challengeRow(course: Course): Row[] {
  if (!course.challenge) return [];
  const { kind, outfit, perks, abilities, prize } = course.challenge;
  const rules = [
    ...perks.map((perk) => textOf(perk)),
    abilities.length > 0 ? `Starts with ${names(abilities)}.` : '',
  ];
  const hero = shipped.characters.get(outfit.character).name;
  const reward = `${rarities[prize.rarity]?.name} ${prize.type.name}`;
  return [[course.name, kind, hero, lastRoom(course), rules.join(' ').trim() || 'None', reward]];
}

export const TABLES: Record<string, string> = {
  figures: table(
    ['Figure', 'Is'],
    [
      [
        'Experience for level 2',
        `${economy.levels.first}, and ${economy.levels.step} more for each level after`,
      ],
      [
        'Coins for the first upgrade',
        `${economy.upgrades.first}, and ${economy.upgrades.step} more for each after`,
      ],
      ["The angel's healing", `${economy.angelPercent}% of maximum health`],
      ['The favoured item', `at least one drop in ${economy.pityDrops}`],
      ['Every hero', textOf(economy.instincts)],
      [`Each class level, up to ${economy.classes.most}`, textOf(economy.classes.perk)],
      [`Each character level, up to ${economy.characters.most}`, textOf(economy.characters.perk)],
    ],
  ),
  abilities: table(
    ['Family', 'Abilities'],
    ABILITY_FAMILIES.map((family) => [
      family,
      names(shipped.abilities.all.filter((it) => it.family === family)),
    ]),
  ),
  rarities: table(
    [
      'Rarity',
      'Points in one attribute',
      'Level cap',
      'Power at level 1',
      'Gain a level',
      'Power at the cap',
    ],
    rarities.map(({ name, pointCap, levelCap, power, gain }, rarity) => {
      return [name, pointCap, levelCap, power, gain, powerOf(shipped, { rarity, level: levelCap })];
    }),
  ),
  weapons: table(
    ['Weapon', 'Damage', 'Seconds between attacks', 'Handling'],
    shipped.items.all.flatMap(({ name, about, attack }) =>
      attack ? [[name, String(attack.shot.damage), attack.seconds, about]] : [],
    ),
  ),
  items: table(
    ['Item', 'Class', 'Slot', '100 power gives', 'Bonuses'],
    shipped.items.all.map((item) => [
      item.name,
      shipped.classes.get(item.class).name,
      item.slot,
      textOf(scaled(item, 100)),
      item.bonuses.map(({ rarity, perk }) => `${rarities[rarity]?.name}, ${named(perk)}`).join('<br>'),
    ]),
  ),
  attributes: table(
    ['Attribute', 'Slot', 'Each point', '5 points', '10 points'],
    shipped.attributes.all.map((it) => [it.name, it.slot, textOf(it), named(it.bonus), named(it.ability)]),
  ),
  attachments: table(
    ['Attachment', 'Slot', 'Class level', 'Gain', 'Penalty'],
    shipped.attachments.all.map((it) => {
      return [it.name, it.slot, it.classLevel, textOf(it), it.penalty ? textOf(it.penalty) : 'None'];
    }),
  ),
  classes: table(
    ['Class', 'Weapons', 'Leaning'],
    shipped.classes.all.map((it) => [it.name, names(it.items.filter(({ attack }) => attack)), textOf(it)]),
  ),
  characters: table(['Character', 'Class', 'Class level', 'Health', 'Speed', 'Knack'], characterRows()),
  chapters: table(
    ['Chapter', 'Rooms', 'Bosses', 'Money a coin', 'Drops from common up, %'],
    shipped.chapters.map((it) => [it.name, lastRoom(it), names(it.bosses), it.wealth, dropsOf(it)]),
  ),
  challenges: table(
    ['Challenge', 'Kind', 'Hero', 'Rooms', 'Rules', 'Prize'],
    shipped.courses.all.flatMap(challengeRow),
  ),
};

/** The manual, with each table that follows a `<!-- table: name -->` line drawn afresh. */
export function withFreshTables(manual: string): string {
  return manual.replace(
    /^<!-- table: (\w+) -->\n\n(?:\|.*\n)*/gm,
    (_, name: string) => `<!-- table: ${name} -->\n\n${TABLES[name]}\n`,
  );
}
