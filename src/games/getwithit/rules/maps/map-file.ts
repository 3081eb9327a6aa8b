// Tells a Tiled map from the other files that people mistake for one, and parses it.

import {
  type LocatedJson,
  locateJson,
  MAX_PACK_CHARACTERS,
  parseLocated,
} from '../../../../engine/content/pack.ts';
import { BadInput, STOP_AT_FIRST_MISTAKE } from '../../../../engine/core/bad-input.ts';
import type { PackSource } from '../../../../engine/core/content.ts';
import { type TiledMap, tiledMapSchema } from './tiled-schema.ts';

/** With its tile layers, which cost next to nothing to skip. A longer file need not be read to its end. */
export const MAX_MAP_BYTES = 100_000_000;

/** Enough of a file to tell what kind it is. */
const HEAD_CHARACTERS = 2000;

const SAVE_AS_JSON = 'In Tiled, choose File > Save As, and the type "JSON map files (*.tmj)"';
const TILESET = 'it is a Tiled tileset, not a map';
const TEMPLATE = 'it is a Tiled object template, not a map';

/** A tile layer's or a chunk's tiles, as numbers or as base64. Inside a string these quotes would be escaped. */
const TILE_DATA = /"data"\s*:\s*(?:\[[\d\s,]*\]|"[\w+/=\\]*(?<!\\)")/g;

/** Keeps the line breaks, so that errors still name the right line. */
function withoutTiles(text: string): string {
  return text.replace(TILE_DATA, (tiles) => `"data":0${tiles.replace(/[^\r\n]+/g, '')}`);
}

function whyNotJson(text: string): string | undefined {
  if (text.length > MAX_MAP_BYTES) return `it is larger than ${MAX_MAP_BYTES / 1_000_000} MB`;
  const head = text.trimStart().slice(0, HEAD_CHARACTERS);
  if (head === '') return 'it is empty';
  if (/^\uFFFD\uFFFD\0?\{/.test(head)) return 'it is UTF-16 text. Save it as UTF-8, as Tiled does';
  if (/^[{[/]/.test(head)) return undefined;
  if (/\0|^\uFFFD/.test(head)) return 'it is an image or another binary file, not a Tiled map';
  const rootTag = head.startsWith('<') ? /<(\w+)/.exec(head)?.[1] : undefined;
  if (rootTag === 'map') return `it is a map in Tiled's XML format (.tmx). ${SAVE_AS_JSON}`;
  if (rootTag === 'tileset') return TILESET;
  if (rootTag === 'template') return TEMPLATE;
  if (rootTag === 'svg') return 'it is an image, not a Tiled map';
  return `it is not JSON. ${SAVE_AS_JSON}`;
}

/** A pack is lists of entries with ids like "mypack:war-axe". */
function holdsEntries(field: unknown): boolean {
  return Array.isArray(field) && typeof field[0]?.id === 'string';
}

function whyNotMap(value: unknown): string | undefined {
  const fields = new Map<string, unknown>(typeof value === 'object' && value ? Object.entries(value) : []);
  const type = fields.get('type');
  if (type === 'map' || fields.has('layers')) return undefined;
  if (type === 'tileset' || fields.has('tilecount')) return TILESET;
  if (type === 'template') return TEMPLATE;
  if (type === 'world' || fields.has('maps')) return 'it is a Tiled world. Choose one of its maps (.tmj)';
  if (fields.has('folders') || fields.has('propertyTypes')) {
    return 'it is a Tiled project. Open it in Tiled, and choose one of its maps (.tmj)';
  }
  if ([...fields.values()].some(holdsEntries)) return 'it is a Fivefold pack, not a Tiled map';
  return 'it is not a Tiled map: it has no "layers"';
}

export function parseMapFile({ name, text }: PackSource): { map: TiledMap; json: LocatedJson } {
  const refuseIf = (reason: string | undefined) => {
    if (reason) throw new BadInput(`${name}: ${reason}`);
  };
  refuseIf(whyNotJson(text));
  const lean = withoutTiles(text);
  if (lean.length > MAX_PACK_CHARACTERS) {
    refuseIf(`it is longer than ${MAX_PACK_CHARACTERS} characters, not counting its tile layers`);
  }
  const json = locateJson({ name, text: lean });
  refuseIf(whyNotMap(json.value));
  return { map: parseLocated(tiledMapSchema, json, STOP_AT_FIRST_MISTAKE), json };
}
