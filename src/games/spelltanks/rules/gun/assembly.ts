// Reads a row from left to right. A projectile starts a shot, a spell changes the shot on its left, and a
// trigger makes that shot cast everything on its right. So every row is a gun.

import { MAX_GENERATIONS } from '../../../../engine/arena/limits.ts';
import type { Recipe } from '../../../../engine/arena/state.ts';
import { ticksIn } from '../../../../engine/core/game.ts';
import { sum } from '../../../../engine/core/maths.ts';
import { SHORTEST_RELOAD_TICKS } from '../tuning.ts';
import type { Projectile, Row, Spell } from './parts.ts';

/** One projectile of a gun, and the spells on it. */
export interface Link extends Recipe {
  projectile: Projectile;
  /** No slot holds it: a trigger with no projectile after it casts a copy of its own. */
  isCopy: boolean;
  /** How many triggers lie before it. */
  depth: number;
  spells: Spell[];
  payload: Link[];
  /** Its places in the row. */
  places: number[];
}

export interface Gun {
  /** What one pull of the trigger fires. */
  volley: Link[];
  /** The same, with only what a shot keeps, and so what a save holds. */
  recipes: Recipe[];
  /** Those and all that they cast, from left to right. */
  links: Link[];
  /** The places of triggers that are too deep to cast. They do nothing, and cost nothing. */
  idle: number[];
  price: { projectile: number; additions: number; multiplier: number };
  cost: number;
  reloadTicks: number;
}

function linksOf(row: Row): Pick<Gun, 'volley' | 'links' | 'idle'> {
  const volley: Link[] = [];
  const links: Link[] = [];
  const idle: number[] = [];
  let trigger: Link | undefined;
  let current: Link | undefined;
  function begin(projectile: Projectile, isCopy: boolean): Link {
    const depth = trigger ? trigger.depth + 1 : 0;
    const link = { type: projectile.shot, spells: [], payload: [], projectile, isCopy, depth, places: [] };
    (trigger?.payload ?? volley).push(link);
    links.push(link);
    return link;
  }
  const copy = () => begin(trigger?.projectile ?? row[0], true);

  for (const [place, part] of row.entries()) {
    if (!part) continue;
    current = part.kind === 'projectile' ? begin(part, false) : (current ?? copy());
    if (part.kind === 'spell' && part.isTrigger && current.depth >= MAX_GENERATIONS) {
      idle.push(place);
      continue;
    }
    current.places.push(place);
    if (part.kind === 'projectile') continue;
    current.spells.push(part);
    if (part.isTrigger) [trigger, current] = [current, undefined];
  }
  if (!current) copy();
  return { volley, links, idle };
}

/** Rounding depends on the order of the factors, and the order of the slots must not tip a price. */
function product(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other).reduce((total, value) => total * value, 1);
}

/** `(projectile + additions) × multipliers`, at least 1. It is in tenths, so the price shown is the price paid. */
function costOf({ projectile, additions, multiplier }: Gun['price']): number {
  return Math.max(1, Math.round((projectile + additions) * multiplier * 10) / 10);
}

function recipeOf({ type, spells, payload }: Link): Recipe {
  return { type, spells, payload: payload.map(recipeOf) };
}

function build(row: Row): Gun {
  const { volley, links, idle } = linksOf(row);
  const spells = links.flatMap((link) => link.spells);
  const furtherProjectiles = links.slice(1).map(({ projectile }) => projectile);
  const price = {
    projectile: row[0].mana,
    additions: sum([...furtherProjectiles, ...spells], ({ mana }) => mana),
    multiplier: product(spells.map(({ manaTimes }) => manaTimes)),
  };
  const slowest = Math.max(...volley.map(({ projectile }) => projectile.reload));
  const reload = slowest * product(spells.map(({ reloadTimes }) => reloadTimes));
  return {
    volley,
    recipes: volley.map(recipeOf),
    links,
    idle,
    price,
    cost: costOf(price),
    reloadTicks: Math.max(SHORTEST_RELOAD_TICKS, ticksIn(reload)),
  };
}

const built = new WeakMap<Row, Gun>();

export function assemble(row: Row): Gun {
  const gun = built.get(row) ?? build(row);
  built.set(row, gun);
  return gun;
}
