// Each .tmj here is the .tmx of the same name, as Tiled 1.8.2 exports it:
// QT_QPA_PLATFORM=offscreen tiled --export-map json NAME.tmx NAME.tmj

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { PackSource } from '../../../../engine/core/content.ts';

export function fixturePath(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

export function fixture(name: string): PackSource {
  return { name, text: readFileSync(fixturePath(name), 'utf8') };
}

/** The least that a map needs: a floor 10 m long whose top is 10 m down, with a start and a goal on it. */
export const BARE = {
  rock: { id: 1, type: 'rock', x: 0, y: 320, width: 320, height: 96 },
  start: { id: 2, type: 'start', x: 32, y: 320 },
  goal: { id: 3, type: 'goal', x: 288, y: 320 },
};

/** A map on one line, with one layer. */
export function mapOf(objects: object[], fields: object = {}): PackSource {
  const layers = [{ type: 'objectgroup', objects }];
  return { name: 'own.tmj', text: JSON.stringify({ type: 'map', layers, ...fields }) };
}

/** The bare map and one more object, number 9, which is a square metre at the origin unless it says otherwise. */
export function mapWith(object: object): PackSource {
  return mapOf([...Object.values(BARE), { id: 9, x: 0, y: 0, width: 32, height: 32, ...object }]);
}

export function propertiesOf(values: Record<string, unknown>) {
  return { properties: Object.entries(values).map(([name, value]) => ({ name, value })) };
}

/** From text like "0,0 32,0 0,32". */
export function pointsOf(text: string) {
  return text.split(' ').map((pair) => {
    const [x, y] = pair.split(',').map(Number);
    return { x, y };
  });
}
