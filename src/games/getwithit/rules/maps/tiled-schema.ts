// The parts of Tiled's JSON map format that matter here. Every other field is dropped.

import * as z from 'zod';

// Every tile object searches the tilesets, and is lent its tile's properties.
const MAX_TILESETS = 500;
const MAX_PROPERTIES = 50;

const property = z.object({ name: z.string(), value: z.unknown().optional() });

/** Before version 1.2, Tiled saved properties as one object, by name. */
function asList(saved: unknown): unknown {
  if (typeof saved !== 'object' || saved === null || Array.isArray(saved)) return saved;
  return Object.entries(saved).map(([name, value]) => ({ name, value }));
}

const properties = z.preprocess(asList, z.array(property).max(MAX_PROPERTIES)).default([]);

/** Tiled 1.9 saves a class as `class`, and the versions before and after it as `type`. */
const classFields = { type: z.string().default(''), class: z.string().default('') };

const corners = z.array(z.object({ x: z.number(), y: z.number() }));

const objectSchema = z.object({
  ...classFields,
  id: z.number().optional(),
  name: z.string().default(''),
  x: z.number(),
  y: z.number(),
  width: z.number().default(0),
  height: z.number().default(0),
  rotation: z.number().default(0),
  gid: z.number().optional(),
  ellipse: z.boolean().default(false),
  capsule: z.boolean().default(false),
  polygon: corners.optional(),
  polyline: corners.optional(),
  text: z.object({ text: z.string().default('') }).optional(),
  template: z.string().optional(),
  properties,
});

const layerSchema = z.object({
  name: z.string().default(''),
  class: z.string().default(''),
  offsetx: z.number().default(0),
  offsety: z.number().default(0),
  objects: z.array(objectSchema).default([]),
  get layers() {
    return z.array(layerSchema).optional();
  },
});

const tilesetSchema = z.object({
  firstgid: z.number().default(1),
  /** The file of a tileset that is not embedded. */
  source: z.string().optional(),
  objectalignment: z.string().default('unspecified'),
  // Before version 1.2 this was not a list, and its tiles are then taken to have no class.
  tiles: z
    .array(z.object({ ...classFields, id: z.number(), properties }))
    .catch([])
    .transform((tiles) => new Map(tiles.map((tile) => [tile.id, tile]))),
});

export const tiledMapSchema = z.object({
  orientation: z
    .literal('orthogonal', {
      error: ({ input }) => `expected an orthogonal map, not ${JSON.stringify(input).slice(0, 40)}`,
    })
    .optional(),
  layers: z.array(layerSchema),
  tilesets: z.array(tilesetSchema).max(MAX_TILESETS).default([]),
  properties,
});

export type TiledMap = z.infer<typeof tiledMapSchema>;
export type TiledLayer = z.infer<typeof layerSchema>;
export type TiledObject = z.infer<typeof objectSchema>;
export type TiledProperty = z.infer<typeof property>;
export type Tileset = z.infer<typeof tilesetSchema>;
