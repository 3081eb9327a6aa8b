// Makes a level from a Tiled map.

import type * as z from 'zod';
import { fieldName } from '../../../../engine/core/bad-input.ts';
import type { PackSource } from '../../../../engine/core/content.ts';
import { type LevelData, levelSchema } from '../level-schema.ts';
import { flawsIn, isInRock, TOO_FAR } from './check-level.ts';
import { CLASS_NAMES, CLASSES, MAP_PROPERTIES } from './classes.ts';
import { Findings, type Subject } from './findings.ts';
import { liftedOut } from './footing.ts';
import { parseMapFile } from './map-file.ts';
import { findName, quoted, suggestion } from './names.ts';
import { labelOf, type MapObject, objectsOf } from './objects.ts';
import { readProperties } from './properties.ts';

export { checkLevel } from './check-level.ts';
export { MAX_MAP_BYTES } from './map-file.ts';

const MAX_NAME_CHARACTERS = 40;
/** With those that have no class. */
const MAX_OBJECTS = 20_000;

const NEEDED = [
  ['start', 'a point where the knight begins'],
  ['goal', 'a rectangle where the level ends'],
  ['rock', 'a rectangle or a polygon to stand on'],
] as const;

/** The objects that fill each field of the level, in order, with what was made of each. */
type Sorted = Map<PropertyKey | undefined, { object: MapObject; item: unknown }[]>;

function nameOfFile(path: string): string {
  const file = path.split(/[/\\]/).at(-1) ?? '';
  return (
    file
      .replace(/\.\w+$/, '')
      .slice(0, MAX_NAME_CHARACTERS)
      .trim() || 'Untitled'
  );
}

/** Notes and tiles are often there only for the designer, and pass in silence. */
function warningOfUnclassed({ saved, layer, tileset }: MapObject): string | undefined {
  const leftOut = 'it has no class, and is left out';
  const hints = [
    ['Its name', saved.name],
    ["Its layer's class", layer.class],
    ["Its layer's name", layer.name],
  ] as const;
  for (const [where, text] of hints) {
    const meant = findName(text, CLASS_NAMES) ?? findName(text.replace(/s\s*$/i, ''), CLASS_NAMES);
    if (meant) return `${leftOut}. ${where} does not count: set the object's own class to "${meant}"`;
  }
  if (tileset?.source) return `${leftOut}. A tile's class counts only if its tileset is embedded in the map`;
  return saved.text || saved.gid !== undefined ? undefined : leftOut;
}

function sortObjects(objects: readonly MapObject[], findings: Findings): Sorted {
  const sorted: Sorted = new Map(Object.values(CLASSES).map(({ field }) => [field, []]));
  for (const object of objects) {
    const { className, saved } = object;
    const known = findName(className, CLASS_NAMES);
    if (saved.template !== undefined) {
      const remedy = 'In Tiled, right-click it and choose Detach';
      findings.refuse(
        object,
        `it comes from the template ${quoted(saved.template)}, another file. ${remedy}`,
      );
    } else if (known) {
      const { field, read } = CLASSES[known];
      sorted.get(field)?.push({ object, item: findings.reading(object, (warn) => read(object, warn)) });
    } else if (className !== '') {
      const unknown = `the class ${quoted(className)} is unknown, so it is left out`;
      findings.warn(object, `${unknown}. ${suggestion(className, CLASS_NAMES)}`);
    } else {
      const warning = warningOfUnclassed(object);
      if (warning) findings.warn(object, warning);
    }
  }
  return sorted;
}

function isSingle(field: PropertyKey | undefined): boolean {
  return field === 'start' || field === 'goal';
}

function checkCounts(sorted: Sorted, findings: Findings): void {
  for (const [name, expected] of NEEDED) {
    const { field } = CLASSES[name];
    const [first, ...others] = sorted.get(field) ?? [];
    if (!first) {
      findings.refuse('file', `it has no ${name}: expected an object of the class "${name}", ${expected}`);
    } else if (isSingle(field)) {
      const problem = `expected only one ${name}, and ${labelOf(first.object)} is another`;
      for (const { object } of others) findings.refuse(object, problem);
    }
  }
}

/** The object that a part of the level was made from. */
function subjectAt(sorted: Sorted, [field, index]: readonly PropertyKey[]): Subject {
  return sorted.get(field)?.[isSingle(field) ? 0 : Number(index)]?.object ?? 'file';
}

/** In the words of the map, where the schema would speak of the level. */
function problemOf(issue: z.core.$ZodIssue, sorted: Sorted): string {
  const [field] = issue.path;
  const last = issue.path.at(-1);
  if (['x', 'y', 'width', 'height'].includes(String(last))) return TOO_FAR;
  if (issue.code !== 'too_big') return `${fieldName(issue.path)}: ${issue.message}`;
  const most = `and the most is ${issue.maximum}`;
  if (last === field) {
    const classes = CLASS_NAMES.filter((name) => CLASSES[name].field === field).join(' or ');
    return `it has ${sorted.get(field)?.length} objects of the class ${classes}, ${most}`;
  }
  if (field === 'rocks') return `it has too many corners, ${most}`;
  if (last === 'lines') return `its text has too many lines, ${most}`;
  if (last === 'text') return `spoken line ${Number(issue.path.at(-2)) + 1} has too many characters, ${most}`;
  return `its "${String(last)}" has too many characters, ${most}`;
}

/** Throws `BadInput`, with a line for each problem. Like a warning, it names the file, the line and the object. */
export function readMap(source: PackSource): { level: LevelData; warnings: string[] } {
  const { map, json } = parseMapFile(source);
  const findings = new Findings(json);
  const own = findings.reading('properties', (warn) => readProperties(MAP_PROPERTIES, map.properties, warn));
  const objects = objectsOf(map);
  if (objects.length > MAX_OBJECTS) {
    findings.refuse('file', `it has ${objects.length} objects, and the most is ${MAX_OBJECTS}`);
    throw findings.refusal();
  }
  const sorted = sortObjects(objects, findings);
  checkCounts(sorted, findings);
  if (!own || findings.isRefused) throw findings.refusal();

  const fields = [...sorted].map(([field, made]) => {
    const items = made.map(({ item }) => item);
    return [field, isSingle(field) ? items[0] : items];
  });
  const { data: level, error } = levelSchema.safeParse({
    id: own.id,
    name: own.name || nameOfFile(source.name),
    ...(own.par > 0 && { parSeconds: Math.ceil(own.par) }),
    scenery: own.scenery,
    ...Object.fromEntries(fields),
  });
  for (const issue of error?.issues ?? [])
    findings.refuse(subjectAt(sorted, issue.path), problemOf(issue, sorted));
  if (!level) throw findings.refusal();

  level.start = liftedOut(level.rocks, level.start);
  level.checkpoints = level.checkpoints.map((feet) => liftedOut(level.rocks, feet));
  for (const { path, problem } of flawsIn(level)) findings.refuse(subjectAt(sorted, path), problem);
  if (findings.isRefused) throw findings.refusal();

  if (isInRock(level.rocks, level.goal)) findings.warn(subjectAt(sorted, ['goal']), 'it is inside rock');
  for (const [index, coin] of level.coins.entries()) {
    if (isInRock(level.rocks, coin)) findings.warn(subjectAt(sorted, ['coins', index]), 'it is inside rock');
  }
  return { level, warnings: findings.warnings() };
}
