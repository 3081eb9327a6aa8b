import * as z from 'zod';
import { arenaKinds } from '../../../engine/arena/content.ts';
import { lengthField } from '../../../engine/arena/definitions.ts';
import { ARENA_VOCABULARY } from '../../../engine/arena/language/vocabulary.ts';
import type { Cue } from '../../../engine/arena/state.ts';
import {
  appearsInField,
  colourField,
  entryFields,
  homeIn,
  pictureIn,
  spriteField,
} from '../../../engine/content/fields.ts';
import { Language } from '../../../engine/effects/language.ts';
import { levelSchema, lineSchema, slabFields } from './level-schema.ts';

export const language = new Language<Cue>(ARENA_VOCABULARY);

const arena = arenaKinds(language);

export const harmFields = {
  damage: z.number().min(0).max(1000).describe('For a touch. A heart is 20.'),
  knock: lengthField.max(80).describe('How hard a touch throws its victim; 0 not at all.'),
};

const appearsIn = appearsInField(
  { level: homeIn('levels', 'The id of the level.'), ...slabFields },
  'The rectangles of levels where it is put, in metres.',
);

const foeSchema = arena.enemies
  .extend({
    ...harmFields,
    appearsIn,
    gait: z
      .enum(['seeks', 'patrols'])
      .describe(
        'It walks straight at the knight and can be knocked back, or flies about its area and cannot.',
      ),
  })
  .describe('Creatures that hurt at a touch.');

const trapSchema = z
  .strictObject({
    ...entryFields,
    ...harmFields,
    appearsIn,
    sprite: spriteField,
    about: z.string().max(200).describe('What the player is told of it.'),
  })
  .describe('Ground that hurts at a touch.');

const speakerSchema = z
  .strictObject({
    ...entryFields,
    portrait: pictureIn(['portraits'], 'Its picture: one from "art", or one of the built-in portraits.'),
    title: z.string().max(40).optional().describe('Shown in place of its name, as for a mood of someone.'),
    colour: colourField.describe('Of its name plate.'),
    voice: z.enum(['knight', 'gavel', 'princess', 'lady', 'other']).describe('The sound of its typing.'),
  })
  .describe('Who speaks in dialogues.');

const passageSchema = z
  .strictObject({
    ...entryFields,
    when: z.enum(['opening', 'ending']).describe('Each is told whole, in the order that they are listed.'),
    scene: pictureIn(['scenes'], 'Its picture: one from "art", or one of the built-in scenes.'),
    lines: z.array(lineSchema).min(1).max(12).describe('What is said over it.'),
  })
  .describe('The opening and the ending.');

export const kinds = {
  levels: levelSchema,
  ...arena,
  enemies: foeSchema,
  traps: trapSchema,
  speakers: speakerSchema,
  passages: passageSchema,
};

export type FoeData = z.infer<typeof foeSchema>;
export type Trap = z.infer<typeof trapSchema>;
export type Speaker = z.infer<typeof speakerSchema>;
export type Passage = z.infer<typeof passageSchema>;
