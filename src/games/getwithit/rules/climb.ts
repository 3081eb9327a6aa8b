// One attempt at one level: a knight, a build and a seed in, and a climb out.

import { heroOf, livingEnemies } from '../../../engine/arena/bodies.ts';
import { HEROES } from '../../../engine/arena/events.ts';
import { ahead, type Point } from '../../../engine/arena/geometry.ts';
import { equip } from '../../../engine/arena/health.ts';
import { spawnEnemy } from '../../../engine/arena/spawning.ts';
import type { Body, Gear, Menace, World } from '../../../engine/arena/state.ts';
import { newArena, stepArena } from '../../../engine/arena/step.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import type { Stream } from '../../../engine/core/random.ts';
import { Kit } from '../../../engine/effects/kit.ts';
import { swingAtFoes } from './blows.ts';
import type { Climb, ClimbEvent, Moment } from './climb-state.ts';
import type { Content } from './content-types.ts';
import { fallOrCrush, meetFoes, springTraps, throwKnight } from './dangers.ts';
import { passCheckpoints, takeCoins } from './finds.ts';
import { METRES_A_SECOND, moveFoe } from './foes.ts';
import { followHead, gripOrSkid, isWedged, pointHammer } from './hammer.ts';
import { centreOver, touchesSlab } from './knight-shape.ts';
import { type Level, layoutOf, toArena } from './level.ts';
import { moverAt } from './movers.ts';
import type { Intent } from './pad.ts';
import { Rig } from './rig.ts';
import { cornersOf, footOf } from './shapes.ts';
import { crumble, solidsOf, steerMovers } from './shifting-ground.ts';
import { isClear, isInSight, STILL, solidOf } from './solids.ts';
import { FIRST_POSE, HEAD_RADIUS, REACH } from './tuning.ts';
import { findFooting, walk } from './walking.ts';
import { type Pose, UPRIGHT } from './world.ts';

export interface ClimbPlan {
  level: Level;
  /** Its place in the level's list, to start from there. */
  checkpoint: number | null;
  coinsTaken: readonly number[];
  kit: Gear;
  /** At most. */
  health: number;
  luck: Stream;
  /** How hard its enemies and traps are, if not as they are written. */
  menace?: Menace;
}

/** The arena sets a body down by its tiles, which are too coarse for a level. */
function put(level: Level, body: Body, point: Point): void {
  const { x, y } = toArena(level, point);
  Object.assign(body, { x, y, lastX: x, lastY: y, aimX: x, aimY: y });
}

function populate(content: Content, world: World, level: Level): void {
  for (const home of level.enemies) {
    const { id, gait, radius } = content.enemies.get(home.enemy);
    const foot = footOf(home);
    const at = gait === 'patrols' ? home : { x: foot.x, y: foot.y - radius / TILE };
    put(level, spawnEnemy(world, { type: content.bodies.get(id), armoured: false }, toArena(level, at)), at);
  }
  world.queue.drain(world.arena.luck);
}

function firstPose({ solids, crumblingSolids, movers }: Level, knight: Point): Pose {
  const all = [
    ...solids,
    ...crumblingSolids,
    ...movers.map((mover) => solidOf(cornersOf(moverAt(mover, 0)))),
  ];
  const head = { ...ahead(knight, FIRST_POSE.angle, FIRST_POSE.reach), radius: HEAD_RADIUS };
  return isClear(all, head) && isInSight(all, knight, head)
    ? FIRST_POSE
    : { angle: UPRIGHT, reach: REACH.min };
}

export function startClimb(content: Content, plan: ClimbPlan): Climb {
  const { level, checkpoint, kit, luck } = plan;
  const { x, y } = centreOver(level.checkpoints[checkpoint ?? -1] ?? level.start);
  const arena = newArena({
    layout: layoutOf(level),
    luck,
    menace: plan.menace ?? { vigour: 1, power: 1, kit: new Kit([]) },
    waves: [],
    hero: { type: content.knight, kit, health: content.knight.health, at: toArena(level, { x, y }) },
  });
  // A level is finished at its goal, and never by being cleared.
  arena.calmUntil = Number.MAX_SAFE_INTEGER;
  const world = worldOf(content, arena);
  const hero = heroOf(arena);
  equip(world, hero, kit);
  hero.health = Math.min(hero.maxHealth, plan.health);
  put(level, hero, { x, y });
  populate(content, world, level);

  const pose = firstPose(level, { x, y });
  const head = ahead({ x, y }, pose.angle, pose.reach);
  return {
    level,
    arena,
    rig: Rig.build(level, { x, y }, pose),
    knight: {
      ...{ x, y, lastX: x, lastY: y, vx: 0, vy: 0 },
      footing: 'fall',
      coyoteTicks: 0,
      bufferTicks: 0,
      wasJumpHeld: false,
    },
    hammer: {
      ...head,
      ...pose,
      lastX: head.x,
      lastY: head.y,
      calm: ahead(STILL, pose.angle, pose.reach),
      isSlick: false,
      isTucked: false,
      speed: 0,
      contact: 'none',
      struck: [],
      turned: 0,
      snaggedTicks: 0,
    },
    crumbled: level.crumbling.map(() => 0),
    coinsTaken: [...plan.coinsTaken],
    checkpoint,
    hurtBy: null,
  };
}

function followKnight({ level, arena, knight, rig }: Climb): void {
  const hero = heroOf(arena);
  const { x: vx, y: vy } = rig.knight.linvel();
  Object.assign(knight, { lastX: knight.x, lastY: knight.y, vx, vy }, rig.knight.translation());
  const velocity = { vx: vx * METRES_A_SECOND, vy: vy * METRES_A_SECOND };
  Object.assign(hero, { lastX: hero.x, lastY: hero.y }, velocity, toArena(level, knight));
}

function moveEverything(moment: Moment, hasCheckpoints: boolean): void {
  const { climb } = moment;
  const { knight, hammer, arena } = climb;
  const [fallSpeed, wasLevered] = [knight.vy, hammer.contact === 'gripping'];
  steerMovers(climb);
  climb.rig.advance(hammer.angle, hammer.isTucked ? REACH.min : hammer.reach, isWedged(moment));
  if (climb.level.movers.length > 0) moment.solids = solidsOf(climb);
  followKnight(climb);
  followHead(moment);
  findFooting(moment, fallSpeed, wasLevered);
  crumble(moment);

  swingAtFoes(moment);
  for (const foe of livingEnemies(arena)) moveFoe(moment, foe);
  meetFoes(moment);
  springTraps(moment);
  fallOrCrush(moment);
  if (heroOf(arena).health === 0) return;
  throwKnight(moment);
  takeCoins(moment);
  if (hasCheckpoints) passCheckpoints(moment);
}

export function stepClimb(
  content: Content,
  climb: Climb,
  { intent, hasCheckpoints }: { intent: Intent; hasCheckpoints: boolean },
  emit: (event: ClimbEvent) => void,
): void {
  const world = worldOf(content, climb.arena, (event) => {
    if (event.type === 'hurt' && event.team === HEROES) climb.hurtBy = event.maker;
    emit(event);
  });
  const moment = { content, climb, world, emit, solids: solidsOf(climb) };
  const control = () => {
    pointHammer(climb, intent.aim);
    gripOrSkid(moment, intent);
    walk(moment, intent);
  };
  stepArena(world, control, () => moveEverything(moment, hasCheckpoints));
}

export function outcomeOf({ arena, knight, level }: Climb): 'died' | 'arrived' | undefined {
  if (heroOf(arena).health === 0) return 'died';
  return touchesSlab(knight, level.goal) ? 'arrived' : undefined;
}
