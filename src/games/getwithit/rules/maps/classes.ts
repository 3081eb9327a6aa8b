// What each class of object becomes. `content/levels/getwithit.tiled-project` offers the same ones in Tiled.

import { BadInput } from '../../../../engine/core/bad-input.ts';
import { FURTHEST, LESSONS, type LevelData, MOVES, SCENERIES } from '../level-schema.ts';
import type { MapObject } from './objects.ts';
import {
  areaOf,
  bottomOf,
  centreOf,
  inMetres,
  PIXELS_PER_METRE,
  polygonOf,
  rectangleOf,
  standingOn,
  uprightAreaOf,
} from './placing.ts';
import {
  amount,
  anyText,
  flag,
  oneOf,
  type Property,
  type PropertyTable,
  readProperties,
  textLike,
} from './properties.ts';
import { linesOf } from './speech.ts';

// In metres.
const DOORWAY = { width: 2, height: 3 };
const GOBLIN = { width: 1, height: 1 };
const PATROL = { width: 8, height: 4 };

const FURTHEST_PIXELS = FURTHEST * PIXELS_PER_METRE;

/** The fields of a level that objects fill. */
type Field = Exclude<keyof LevelData, 'id' | 'name' | 'formerIds' | 'parSeconds' | 'scenery'>;
type ItemOf<Name extends Field> = LevelData[Name] extends (infer Item)[] ? Item : LevelData[Name];
type Warn = (warning: string) => void;

export interface ObjectClass {
  field: Field;
  properties: Record<string, Property<unknown>>;
  read(object: MapObject, warn: Warn): unknown;
}

function objectClass<Name extends Field, Values>(
  field: Name,
  properties: PropertyTable<Values>,
  make: (object: MapObject, values: Values, warn: Warn) => ItemOf<Name>,
): ObjectClass {
  return {
    field,
    properties,
    read: (object, warn) => make(object, readProperties(properties, object.properties, warn), warn),
  };
}

function trapClass(trap: string): ObjectClass {
  return objectClass('traps', {}, (object) => ({ ...rectangleOf(object), trap }));
}

const travel = amount('pixels', -FURTHEST_PIXELS, FURTHEST_PIXELS, 0);

export const MAP_PROPERTIES = {
  name: textLike(/^.{1,40}$/, 'a line of up to 40 characters'),
  par: amount('seconds', 0, 3600, 0),
  scenery: oneOf(SCENERIES),
  id: textLike(/^(?=.{1,80}$)[a-z0-9-]+:[a-z0-9-]+$/, 'like "mypack:old-mill"', 'map:own'),
};

export const CLASSES = {
  rock: objectClass('rocks', {}, polygonOf),
  start: objectClass('start', {}, bottomOf),
  goal: objectClass(
    'goal',
    { figure: oneOf(['door', 'lady']), text: anyText },
    (object, { figure, text }) => ({
      ...areaOf(object, DOORWAY),
      figure,
      lines: linesOf(text),
    }),
  ),
  spikes: trapClass('getwithit:spikes'),
  'rusted-spikes': trapClass('getwithit:rusted-spikes'),
  goblin: objectClass('enemies', {}, (object) => ({
    ...standingOn(bottomOf(object), GOBLIN),
    enemy: 'getwithit:goblin',
  })),
  demon: objectClass('enemies', {}, (object) => ({
    ...uprightAreaOf(object, PATROL),
    enemy: 'getwithit:demon',
  })),
  coin: objectClass('coins', {}, centreOf),
  checkpoint: objectClass('checkpoints', {}, bottomOf),
  dialogue: objectClass('dialogues', { text: anyText }, (object, { text }) => {
    const lines = linesOf(text || (object.saved.text?.text ?? ''));
    if (lines.length === 0) throw new BadInput('expected a property "text", with lines like "Gavel: Order!"');
    return { ...areaOf(object), lines };
  }),
  mover: objectClass(
    'movers',
    { dx: travel, dy: travel, seconds: amount('seconds', 1, 120, 4), phase: amount('percent', 0, 100, 0) },
    (object, { dx, dy, seconds, phase }, warn) => {
      if (dx === 0 && dy === 0) warn('it does not move. Give it a property "dx" or "dy", in pixels');
      if (phase > 0 && phase < 1) warn(`its "phase" is only ${phase} percent. Half way round is 50`);
      return { ...rectangleOf(object), travel: inMetres({ x: dx, y: dy }), seconds, phasePercent: phase };
    },
  ),
  crumbling: objectClass('crumbling', {}, rectangleOf),
  lesson: objectClass('lessons', { lesson: oneOf(LESSONS) }, (object, { lesson }) => ({
    ...areaOf(object),
    lesson,
  })),
  prop: objectClass('props', { sprite: anyText }, (object, { sprite }) => {
    if (sprite === '') throw new BadInput('expected a property "sprite", which names what to draw');
    return { ...bottomOf(object), sprite };
  }),
  waypoint: objectClass('route', { move: oneOf(MOVES), forCoins: flag }, (object, values) => ({
    ...bottomOf(object),
    ...values,
  })),
};

export const CLASS_NAMES = Object.keys(CLASSES) as (keyof typeof CLASSES)[];
