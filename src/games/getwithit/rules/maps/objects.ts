// Gathers a map's objects out of its layers and groups.

import type { Point } from '../../../../engine/arena/geometry.ts';
import { least } from '../../../../engine/core/maths.ts';
import { quoted } from './names.ts';
import type { TiledLayer, TiledMap, TiledObject, TiledProperty, Tileset } from './tiled-schema.ts';

/** A tile's id carries its flips in the bits from this one up. */
const FIRST_FLIP_BIT = 0x1000_0000;

export interface MapObject {
  saved: TiledObject;
  /** Where it is in the file. */
  path: PropertyKey[];
  layer: TiledLayer;
  /** As it was typed: its own, or else its tile's. */
  className: string;
  /** Its tile's, and then its own. */
  properties: TiledProperty[];
  /** The point that it turns about, in pixels, with the offsets of its layer and groups. */
  origin: Point;
  /** Which point of its box that is, in shares of its width and height. */
  anchor: Point;
  tileset: Tileset | undefined;
}

function classOf(saved: { type: string; class: string } | undefined): string {
  return saved?.class.trim() || saved?.type.trim() || '';
}

function anchorOfTiles(alignment = 'unspecified'): Point {
  if (alignment === 'unspecified') return { x: 0, y: 1 };
  const share = (none: string, all: string) => {
    if (alignment.includes(none)) return 0;
    return alignment.includes(all) ? 1 : 0.5;
  };
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

function tileOf({ tilesets }: TiledMap, gid: number | undefined) {
  if (gid === undefined) return { anchor: { x: 0, y: 0 } };
  const id = gid % FIRST_FLIP_BIT;
  const earlier = tilesets.filter(({ firstgid }) => firstgid <= id);
  const tileset = least(earlier, ({ firstgid }) => id - firstgid);
  const tile = tileset?.tiles.get(id - tileset.firstgid);
  return { anchor: anchorOfTiles(tileset?.objectalignment), tileset, tile };
}

/** In the order of the file. Hidden ones count: hiding is only a way to see the rest while editing. */
export function objectsOf(map: TiledMap): MapObject[] {
  const inLayers = (layers: TiledLayer[], parentPath: PropertyKey[], shift: Point): MapObject[] =>
    layers.flatMap((layer, layerIndex) => {
      const path = [...parentPath, 'layers', layerIndex];
      const offset = { x: shift.x + layer.offsetx, y: shift.y + layer.offsety };
      const own = layer.objects.map((saved, index): MapObject => {
        const { anchor, tileset, tile } = tileOf(map, saved.gid);
        return {
          saved,
          path: [...path, 'objects', index],
          layer,
          className: classOf(saved) || classOf(tile),
          properties: [...(tile?.properties ?? []), ...saved.properties],
          origin: { x: saved.x + offset.x, y: saved.y + offset.y },
          anchor,
          tileset,
        };
      });
      return [...own, ...inLayers(layer.layers ?? [], path, offset)];
    });
  return inLayers(map.layers, [], { x: 0, y: 0 });
}

/** Such as `rock 12 "Ledge"`. Tiled finds an object by that number. */
export function labelOf({ className, saved: { id, name } }: MapObject): string {
  const kind = /^[\w -]{1,40}$/.test(className) ? className : 'object';
  return [kind, id, name && quoted(name)].filter(Boolean).join(' ');
}
