import * as z from 'zod';
import { Catalogue } from '../content/catalogue.ts';
import type { Entry } from '../content/fields.ts';
import type { Catalogues } from '../content/model.ts';
import { BadEntry } from '../content/problems.ts';
import { extended } from '../core/shapes.ts';
import type { Language, TraitsData } from '../effects/language.ts';
import {
  bodyTypeFields,
  type Fields,
  type layoutFields,
  moveFields,
  phaseFields,
  shotTypeFields,
  statusTypeFields,
  zoneTypeFields,
} from './definitions.ts';
import { Routes } from './routes.ts';
import type { ArenaContent, BodyType, Cue } from './state.ts';
import { Terrain } from './terrain.ts';
import type { Layout } from './types.ts';

/** The tag that a shot gains on its way back. */
export const RETURN_TAG = 'return';

/** The kinds of content that every top-down game has, with effects in that game's language. */
export function arenaKinds({ traitFields, actionsField }: Language<Cue>) {
  const move = z
    .strictObject({
      ...moveFields,
      warnings: actionsField
        .default([])
        .describe('Done as the wind-up begins. A strike here lands as it ends.'),
      actions: actionsField.default([]).describe('Done as the wind-up ends.'),
    })
    .meta({
      id: 'move',
      description: 'One thing that a creature does: a wind-up, some actions, and a recovery.',
    });
  const phase = z
    .strictObject({ ...phaseFields, moves: z.array(move).max(12).describe('What it can do.') })
    .meta({ id: 'phase', description: 'How a creature behaves for one stretch of its health.' });
  const body = z.strictObject({
    ...bodyTypeFields,
    ...traitFields,
    phases: z.array(phase).max(6).default([]).describe('How it behaves, from full health down.'),
  });
  return {
    enemies: body.describe('Creatures that fight the hero.'),
    allies: body.describe("The hero, and creatures that are summoned to the hero's side."),
    statuses: z
      .strictObject({ ...statusTypeFields, ...traitFields })
      .describe('Modifiers and rules that last for a time on a body.'),
    zones: z
      .strictObject({ ...zoneTypeFields, ...traitFields })
      .describe('Modifiers and rules that last for a time on a patch of ground.'),
    shots: z
      .strictObject({ ...shotTypeFields, rules: traitFields.rules })
      .describe('Whatever flies and hits.'),
  };
}

type ArenaCatalogues = Catalogues<ReturnType<typeof arenaKinds>>;

function idOnly(this: Entry): string {
  return this.id;
}

/** Makes an entry fit to be pointed at from a state: as JSON it is only its id. */
export function savedAsId<Data extends Entry>(data: Data): Data {
  return Object.defineProperty(data, 'toJSON', { value: idOnly });
}

export function withTraits<Data extends Entry & TraitsData>(
  language: Language<Cue>,
  list: string,
  data: Data,
) {
  return savedAsId(extended(data, { traits: language.linkTraits(list, data) }));
}

function linkBody(language: Language<Cue>, data: ArenaCatalogues['enemies']['all'][number]): BodyType {
  const phases = data.phases.map((phase, phaseIndex) => {
    const moves = phase.moves.map((move, index) =>
      extended(move, {
        key: `move/${phaseIndex}/${index}`,
        warnings: language.linkActions(move.warnings),
        actions: language.linkActions(move.actions),
      }),
    );
    return extended(phase, { moves });
  });
  return withTraits(language, 'bodies', { ...data, phases });
}

export function linkArenaContent(language: Language<Cue>, data: ArenaCatalogues): ArenaContent {
  const shots = data.shots.all.map((shot) => ({
    ...shot,
    modifiers: [],
    returningTags: [...shot.tags, RETURN_TAG],
  }));
  const bodies = [...data.allies.all, ...data.enemies.all].map((body) => linkBody(language, body));
  return {
    statuses: new Catalogue(
      'statuses',
      data.statuses.all.map((status) => withTraits(language, 'statuses', status)),
    ),
    zones: new Catalogue(
      'zones',
      data.zones.all.map((zone) => withTraits(language, 'zones', zone)),
    ),
    shots: new Catalogue(
      'shots',
      shots.map((shot) => withTraits(language, 'shots', shot)),
    ),
    bodies: new Catalogue('enemies and allies', bodies),
  };
}

export function linkLayout<Data extends Fields<typeof layoutFields>>(data: Data): Data & Layout {
  const terrain = new Terrain(data.rows);
  const routes = new Routes(terrain);
  if (!routes.joinsAllFloor())
    throw new BadEntry(data, `some floor of the layout "${data.id}" cannot be walked to`, ['rows']);
  return savedAsId(extended(data, { terrain, routes }));
}
