// The shipped parts on a proving ground: a plain dart, posts, and a tank with no luck and no moment of grace.

import type { Point } from '../../../engine/arena/geometry.ts';
import { type Body, type Shot, WAITING } from '../../../engine/arena/state.ts';
import type { Layout } from '../../../engine/arena/types.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { must } from '../../../engine/testing/must.ts';
import { contentModel } from '../rules/content.ts';
import { PLAIN_PACK } from './plain.ts';
import type { Data } from './plain-parts.ts';
import { type Controls, type Scene, scene } from './scene.ts';
import { bundle } from './shipped.ts';

const listOf = (kind: string) => (bundle[kind] ?? []) as Data[];

function withPlain(kind: string): Data[] {
  const added = must(PLAIN_PACK[kind]).map((entry) => ({ ...entry, id: `spelltanks:${entry.name}` }));
  return [...listOf(kind).filter(({ id }) => !added.some((entry) => entry.id === id)), ...added];
}

/** Its spells are free, so that whatever one changes is not its price. */
export const proving = contentModel.fromBundle({
  ...bundle,
  projectiles: withPlain('projectiles'),
  dummies: [...listOf('dummies'), ...withPlain('dummies').filter(({ name }) => name === 'post')],
  allies: listOf('allies').map((hero) => ({ ...hero, graceSeconds: 0, modifiers: [] })),
  spells: listOf('spells').map((spell) => ({ ...spell, mana: 0, manaTimes: 1 })),
}).content;

/** A post so far to the right of the tank and so far below it, and its health out of 100 if it can die. */
export type Post = readonly [x: number, y?: number, health?: number];

export interface Proof {
  room: Scene;
  posts: Body[];
  /** Where the posts stood at first. */
  spots: Point[];
  /** The damage to each post, and how many blows that took. */
  dealt: number[];
  blows: number[];
  /** What left the barrel, a tick later. */
  fired: Shot[];
  /** The first shot, tick by tick. */
  path: Shot[];
  last: Shot;
  /** How many shots flew in all. */
  flown: number;
}

export interface Conditions extends Controls {
  layout?: Layout;
  seconds?: number;
  prepare?(room: Scene): void;
}

/** Pulls the trigger once, and watches. */
export function prove(gun: string, places: readonly Post[] = [], conditions: Conditions = {}): Proof {
  const { layout, seconds = 4, prepare, ...controls } = conditions;
  const room = scene(gun, { content: proving, layout });
  const posts = places.map(([x, y, health]) =>
    Object.assign(room.place('post', x, y), health === undefined ? {} : { health, maxHealth: 100 }),
  );
  const spots = posts.map(({ x, y }) => ({ x, y }));
  prepare?.(room);
  const first = must(room.fire().shots[0], 'a shot');
  const fired = room.shots.map((shot) => ({ ...shot }));
  const path: Shot[] = [];
  const flown = new Set<Shot>();
  for (let tick = 0; tick < ticksIn(seconds); tick++) {
    if (room.shots.includes(first) && first.leg !== WAITING) path.push({ ...first });
    for (const shot of room.shots) flown.add(shot);
    room.tick(controls);
  }
  const dealt = posts.map((post) => room.damageTo(post));
  const blows = posts.map((post) => room.hitsOn(post).length);
  return { room, posts, spots, dealt, blows, fired, path, last: must(path.at(-1)), flown: flown.size };
}
