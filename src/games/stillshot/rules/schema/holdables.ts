// What a hero can hold for good: abilities, and the perks that gear, classes and trials give.

import * as z from 'zod';
import { describedFields, shotOperationsOfHolder, tagsField } from '../../../../engine/arena/definitions.ts';
import { iconField } from '../../../../engine/content/fields.ts';
import { MAX_RANK } from '../../../../engine/effects/amounts.ts';
import { language } from '../language.ts';

export const aboutField = z.string().max(200).describe('What the player is told of it.');

export const holdableFields = {
  ...describedFields,
  icon: iconField,
  ...language.traitFields,
  operations: shotOperationsOfHolder,
};

export const penaltyField = language.traitFields.modifiers.describe(
  'What it costs. Its card always states this, apart from the rest and in generated words.',
);

/** Modifiers that are multiplied by some number: points, levels or power. */
export function scalableField(about: string) {
  return language.traitFields.modifiers
    .refine(
      (modifiers) =>
        modifiers.every(({ add, increase, multiply }) => typeof (add ?? increase ?? multiply) === 'number'),
      'expected plain numbers, which can be scaled',
    )
    .describe(about);
}

export const perkSchema = z
  .strictObject(holdableFields)
  .describe('What gear, attributes and challenges give.');

export const ABILITY_FAMILIES = [
  'shot',
  'element',
  'blade',
  'companion',
  'defence',
  'body',
  'blessing',
] as const;

export const abilitySchema = z
  .strictObject({
    ...holdableFields,
    family: z
      .enum(ABILITY_FAMILIES)
      .describe('Only the angel offers a blessing, and she offers nothing else.'),
    penalty: penaltyField,
    most: z
      .int()
      .min(1)
      .max(MAX_RANK + 1)
      .default(1)
      .describe('How often it can be taken. Each time raises its rank.'),
    weight: z
      .number()
      .min(0)
      .max(100)
      .default(1)
      .describe('How likely it is to be offered. At 0 it never is.'),
    notFor: tagsField
      .default([])
      .describe('It is not offered with a weapon whose shot has one of these tags.'),
  })
  .describe('The cards of level-ups and of the angel. A new one joins the deal by itself.');
