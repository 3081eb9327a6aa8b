// The firing range: an encounter whose targets never win or lose. It is no run, and is never saved.

import { bodyWithId, heroOf } from '../../../engine/arena/bodies.ts';
import { type ArenaEvent, FOES } from '../../../engine/arena/events.ts';
import { distance, type Point } from '../../../engine/arena/geometry.ts';
import type { Intent } from '../../../engine/arena/pad.ts';
import { spawnEnemy } from '../../../engine/arena/spawning.ts';
import type { Arena, Body, World } from '../../../engine/arena/state.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { sin } from '../../../engine/core/maths.ts';
import { openStream } from '../../../engine/core/random.ts';
import type { Content, Fitting, RangeLayout } from './content-types.ts';
import { FIRE, playTick, startEncounter } from './encounter.ts';
import { assemble } from './gun/assembly.ts';
import { canSpare } from './gun/mana.ts';
import type { Row } from './gun/parts.ts';

const REBUILD_TICKS = ticksIn(2);
const PATROL_RADIANS_A_TICK = 0.018;
/** A target slows as it comes this near its post. */
const EASING = 24;
/** Below this share of its health, the tank is made whole. */
const REPAIRED_BELOW = 0.3;

interface Post {
  target: RangeLayout['targets'][number];
  bodyId: number;
  emptyTicks: number;
}

export interface Range {
  arena: Arena;
  posts: Post[];
  /** All that the targets have taken, counting what was more than enough. */
  damage: number;
}

function inUnits({ x, y }: Point): Point {
  return { x: x * TILE, y: y * TILE };
}

function raiseTarget(world: World, target: Post['target']): number {
  const type = world.content.bodies.get(target.dummy);
  return spawnEnemy(world, { type, armoured: false }, inUnits(target)).id;
}

export function openRange(content: Content, fittings: readonly Fitting[]): Range {
  const layout = content.range;
  const plan = { layout, at: inUnits(layout.stand), luck: openStream('', 'range'), vigour: 1, power: 1 };
  const arena = startEncounter(content, { ...plan, waves: [], hazard: undefined }, fittings);
  const world = worldOf(content, arena);
  arena.cleared = false;
  const posts = layout.targets.map((target) => ({
    target,
    bodyId: raiseTarget(world, target),
    emptyTicks: 0,
  }));
  return { arena, posts, damage: 0 };
}

/** A target goes back to its post when it has been pushed off it, and aims straight down the screen. */
function keepPost(body: Body, target: Post['target'], tick: number): void {
  const post = inUnits({ x: target.x, y: target.y + target.patrol * sin(tick * PATROL_RADIANS_A_TICK) });
  const gap = Math.max(EASING, distance(body, post));
  const pace = body.stunTicks > 0 ? 0 : 1;
  body.wishX = ((post.x - body.x) / gap) * pace;
  body.wishY = ((post.y - body.y) / gap) * pace;
  body.aimX = body.x;
  body.aimY = body.y + TILE;
  if (target.breaks) return;
  body.health = body.maxHealth;
  body.wounds = 0;
}

function tendTargets(world: World, posts: readonly Post[]): void {
  for (const post of posts) {
    const body = bodyWithId(world.arena, post.bodyId);
    if (body) keepPost(body, post.target, world.tick);
    if (body || ++post.emptyTicks < REBUILD_TICKS) continue;
    post.bodyId = raiseTarget(world, post.target);
    post.emptyTicks = 0;
  }
}

export function playRange(
  content: Content,
  range: Range,
  row: Row,
  intent: Intent,
  emit: (event: ArenaEvent) => void,
): void {
  const tank = heroOf(range.arena);
  const world = playTick(content, range.arena, row, intent, (event) => {
    if (event.type === 'hurt' && event.team === FOES) range.damage += event.blow;
    emit(event);
  });
  tendTargets(world, range.posts);
  if (tank.health >= tank.maxHealth * REPAIRED_BELOW) return;
  tank.health = tank.maxHealth;
  tank.wounds = 0;
}

/** The trigger is held whatever the bar holds, or the gun paces itself as `canSpare` says. */
export type Firing = 'held' | 'paced';

/** What the editor's trial and its preview do: keep to the firing line, and fire on the first target. */
export function holdingFire(content: Content, { arena }: Range, row: Row, firing: Firing): Intent {
  const layout = content.range;
  const tank = heroOf(arena);
  const fires = firing === 'held' || canSpare(worldOf(content, arena), tank, assemble(row).cost);
  const stand = inUnits(layout.stand);
  const mark = inUnits(layout.targets[0] ?? layout.stand);
  const gap = Math.max(EASING, distance(tank, stand));
  return {
    move: { x: (stand.x - tank.x) / gap, y: (stand.y - tank.y) / gap },
    aim: { x: mark.x - tank.x, y: mark.y - tank.y },
    buttons: fires ? FIRE : 0,
  };
}
