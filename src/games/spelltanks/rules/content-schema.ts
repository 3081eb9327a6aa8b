import * as z from 'zod';
import { arenaKinds } from '../../../engine/arena/content.ts';
import { describedFields, layoutFields, shotOperationsOfHolder } from '../../../engine/arena/definitions.ts';
import {
  appearsInField,
  colourField,
  entryFields,
  homeIn,
  idOf,
  lookOf,
  percentField,
  rangeField,
  spriteField,
} from '../../../engine/content/fields.ts';
import { partFields } from './gun/parts.ts';
import { language } from './language.ts';
import { ROOM_COLUMNS, ROOM_ROWS, SLOTS } from './tuning.ts';

export const BEHAVIOURS = ['rush', 'snipe', 'circle', 'mine', 'guard', 'boss'] as const;
export const ROOM_KINDS = ['start', 'fight', 'forge', 'circle', 'spring', 'boss'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

const arena = arenaKinds(language);
const about = z.string().max(200).default('').describe('What the player is told of it.');

const projectileSchema = arena.shots
  .extend(partFields.projectile)
  .describe('What a gun fires. Forges offer a new one by itself.');

const spellSchema = z
  .strictObject({
    ...describedFields,
    ...partFields.spell,
    operations: shotOperationsOfHolder.describe('Changes to the shot on its left, in order.'),
    rules: language.traitFields.rules.describe(
      "They become the shot's own. One that casts makes it a trigger.",
    ),
  })
  .describe('What changes a projectile. Forges and summon circles offer a new one by itself.');

const gunSchema = z
  .strictObject({
    ...entryFields,
    about,
    parts: z
      .array(idOf('parts', 'The id of a projectile or a spell.'))
      .min(1)
      .max(1 + SLOTS.most)
      .describe('A projectile, and then the slots from left to right.'),
    example: z.boolean().default(false).describe('The firing range offers it.'),
  })
  .describe("A row of parts: an enemy's, or an example on the firing range.");

const presetSchema = arena.enemies
  .extend({
    colour: colourField.describe('On the map and in the bestiary.'),
    behaviour: z.enum(BEHAVIOURS).describe('How the bestiary sums up its phases.'),
    orbs: z.int().min(1).max(24).default(1).describe('How many health orbs it drops.'),
    appearsIn: appearsInField(
      { dungeon: homeIn('dungeons', 'The id of the dungeon.') },
      'The dungeons whose enemies it joins.',
    ),
  })
  .describe('Enemy tanks. Each needs a move that shoots a gun, and drops the parts of that gun.');

const fittingSchema = z
  .strictObject({
    ...describedFields,
    sprite: spriteField,
    ...language.traitFields,
    operations: shotOperationsOfHolder,
  })
  .describe('What is built into a tank for good.');

const rows = layoutFields.rows.refine(
  (marks) => marks.length === ROOM_ROWS && marks[0]?.length === ROOM_COLUMNS,
  `expected ${ROOM_ROWS} rows of ${ROOM_COLUMNS} tiles`,
);

export const layoutSchema = z
  .strictObject({
    ...layoutFields,
    rows,
    dungeon: homeIn('dungeons', 'The id of the dungeon that uses it.'),
    use: z
      .enum(['fight', 'circle', 'quiet', 'boss'])
      .describe('A forge is a fight; the first room and a spring are quiet.'),
  })
  .describe("Rooms. A new one joins its dungeon's deal by itself.");

const sideRoom = z.enum(['fight', 'forge', 'circle', 'spring']);

export const dungeonSchema = z
  .strictObject({
    ...entryFields,
    about,
    look: lookOf('dungeons'),
    presets: z
      .array(idOf('enemies', 'The id of an enemy.'))
      .min(1)
      .max(12)
      .describe('Its enemies. The first room holds only the first.'),
    boss: idOf('enemies', 'The enemy in its last room.'),
    hazard: idOf('zones', 'The zone on each "^" tile.'),
    path: z.array(sideRoom).min(1).max(6).describe('The rooms between the first and the boss, in order.'),
    branches: z.array(sideRoom).max(7).describe('The rooms off that path.'),
    waves: rangeField(1, 8).describe('In a fight: the least by the first room, and the most by the boss.'),
    waveSize: rangeField(1, 12).describe('Tanks in a wave, likewise.'),
    vigour: z.number().min(0.1).max(100).describe("Scales its enemies' health."),
    power: z.number().min(0.1).max(100).describe("Scales its enemies' damage."),
  })
  .describe('A map of rooms, with its enemies and its boss.');

const fittingId = idOf('fittings', 'The id of a fitting.');
const tile = z.number().min(0).max(ROOM_COLUMNS);

export const rangeSchema = z
  .strictObject({
    ...layoutFields,
    rows,
    stand: z
      .strictObject({ x: tile.describe('From the left.'), y: tile.describe('From the top.') })
      .describe('Where the tank stands, in tiles.'),
    targets: z
      .array(
        z.strictObject({
          dummy: idOf('dummies', 'The id of the dummy.'),
          x: tile.describe('Its post, in tiles.'),
          y: tile.describe('Its post, in tiles.'),
          patrol: tile
            .default(0)
            .describe('It goes this many tiles to either side of its post, up and down.'),
          breaks: z.boolean().default(false).describe('It can be destroyed, and then comes back.'),
        }),
      )
      .min(1)
      .max(12)
      .describe("The editor's trial aims at the first."),
    fittings: z.array(fittingId).max(24).describe("What the range's own tank holds."),
  })
  .describe('The firing range.');

const fittingIds = z.array(fittingId).max(4);

export const campaignSchema = z
  .strictObject({
    ...entryFields,
    hero: idOf('allies', 'The id of an ally.'),
    projectile: idOf('projectiles', 'The one that a run starts with.'),
    gifts: z
      .array(idOf('spells', 'The id of a spell.'))
      .min(3)
      .max(100)
      .describe('The spells that the very first room may offer.'),
    dungeons: z
      .array(idOf('dungeons', 'The id of a dungeon.'))
      .min(1)
      .max(12)
      .describe('In order. Endless play goes round them again.'),
    range: idOf('ranges', 'The firing range.'),
    enemyFittings: fittingIds.describe('Every enemy holds these.'),
    forgeFittings: fittingIds.describe('A forge gives these, with a slot.'),
    bossFittings: fittingIds.describe('A boss gives these, with a slot.'),
    orbHealth: z.int().min(1).max(100).describe('What one health orb holds.'),
    springHealth: z.int().min(1).max(1000).describe('What a spring gives, by the rule for orbs.'),
    vigourPerRoom: percentField.describe(
      'Enemies have this much more health for each door from the first room.',
    ),
    drops: z
      .strictObject({
        percent: percentField.describe('The chance that a tank drops a part of its gun.'),
        pity: z
          .int()
          .min(1)
          .max(99)
          .describe("So many of one preset's kills in a row never all drop nothing."),
        ofBoss: z.int().min(0).max(6).describe('How many parts a boss always drops.'),
      })
      .describe('Parts from tanks.'),
    circle: z
      .strictObject({
        seconds: z.number().min(1).max(120).describe('How long the tank must stay inside.'),
        waves: z.int().min(1).max(12).describe('They come at even shares of that time.'),
      })
      .describe('Summon circles.'),
    endless: z
      .strictObject({
        vigour: z.number().min(1).max(10).describe("Multiplies the last dungeon's, for each one past it."),
        power: z.number().min(1).max(10).describe('Likewise.'),
      })
      .describe('Play after the ending.'),
  })
  .describe('A whole run: its hero, dungeons and drops. Only the last is played.');

export const kinds = {
  projectiles: projectileSchema,
  spells: spellSchema,
  guns: gunSchema,
  ...arena,
  enemies: presetSchema,
  dummies: arena.enemies.describe('Targets on the firing range.'),
  fittings: fittingSchema,
  dungeons: dungeonSchema,
  layouts: layoutSchema,
  ranges: rangeSchema,
  campaigns: campaignSchema,
};
