// Linked content. Entities point straight at these, and a save holds only their ids.

import type { Catalogue } from '../content/catalogue.ts';
import type { Entry } from '../content/fields.ts';
import type { Ranked } from '../effects/amounts.ts';
import type { Action, Traits } from '../effects/traits.ts';
import type {
  bodyTypeFields,
  Fields,
  layoutFields,
  moveFields,
  phaseFields,
  shotTypeFields,
  statusTypeFields,
  zoneTypeFields,
} from './definitions.ts';
import type { Routes } from './routes.ts';
import type { ShotOperation } from './shot-operations.ts';
import type { Terrain } from './terrain.ts';

export interface Effective<Cue extends Ranked> extends Entry {
  text?: string | undefined;
  traits: Traits<Cue>;
}

/** What a body can hold in its kit: an upgrade, a hardship, or its own nature. */
export interface Holdable<Cue extends Ranked> extends Effective<Cue> {
  operations: readonly ShotOperation[];
}

export interface Move<Cue> extends Fields<typeof moveFields> {
  key: string;
  /** Done as the wind-up begins. A strike among them lands as it ends. */
  warnings: readonly Action<Cue>[];
  actions: readonly Action<Cue>[];
}

export interface Phase<Cue> extends Fields<typeof phaseFields> {
  moves: readonly Move<Cue>[];
}

/** Generic only so that this file need not import the state, which imports it. */
export interface Types<Cue extends Ranked> {
  status: Fields<typeof statusTypeFields> & Effective<Cue>;
  zone: Fields<typeof zoneTypeFields> & Effective<Cue>;
  shot: Fields<typeof shotTypeFields> & Effective<Cue> & { returningTags: readonly string[] };
  body: Fields<typeof bodyTypeFields> & Effective<Cue> & { phases: readonly Phase<Cue>[] };
}

export interface TypeCatalogues<Cue extends Ranked> {
  statuses: Catalogue<Types<Cue>['status']>;
  zones: Catalogue<Types<Cue>['zone']>;
  shots: Catalogue<Types<Cue>['shot']>;
  bodies: Catalogue<Types<Cue>['body']>;
}

export interface Layout extends Fields<typeof layoutFields> {
  terrain: Terrain;
  routes: Routes;
}
