import { TICKS_PER_SECOND, ticksIn } from '../core/game.ts';
import { clamp } from '../core/maths.ts';
import { type Action, perform } from '../effects/traits.ts';
import { bodyWithId, heroOf, originOf } from './bodies.ts';
import { cueFor, happening } from './cues.ts';
import { FOES } from './events.ts';
import { bearing, distance, radians, turnBetween } from './geometry.ts';
import { raise } from './raise.ts';
import type { Act, Body, Cue, World } from './state.ts';
import { statOf } from './stats.ts';
import { chooseTarget, steer } from './steering.ts';
import { untieStrikes } from './strikes.ts';
import type { Move, Phase } from './types.ts';

const PHASE_CHANGE_TICKS = ticksIn(1);
/** A slow turner attacks only what is within this angle of its front. */
const FACING_ENOUGH = radians(35);

export function moveInProgress({ type, phase, act }: Body): Move<Cue> | undefined {
  return act ? type.phases[phase]?.moves[act.move] : undefined;
}

function lookAt(body: Body, target: Body): void {
  const most = radians(body.type.turnDegrees) / TICKS_PER_SECOND;
  body.facing = turnBetween(
    0,
    body.facing + clamp(turnBetween(body.facing, bearing(body, target)), -most, most),
  );
  body.aimX = target.x;
  body.aimY = target.y;
}

function enterStage(act: Act, stage: Act['stage'], ticks: number): void {
  act.stage = stage;
  act.ticksLeft = ticks;
  act.totalTicks = ticks;
}

/** Haste shortens every wait but the wind-up, which is the player's warning. */
function hurried(world: World, body: Body, seconds: number): number {
  return ticksIn(seconds / Math.max(0.1, statOf(world, body, 'haste', 1)));
}

function act(world: World, body: Body, actions: readonly Action<Cue>[], target: Body | undefined): void {
  const cue = cueFor(world, originOf(body), body, happening(body, body.type.tags, target));
  cue.act = body.act ?? undefined;
  perform(actions, cue);
}

function windUp(world: World, body: Body, move: Move<Cue>, current: Act, target: Body | undefined): void {
  if (target) lookAt(body, target);
  enterStage(current, 'windUp', ticksIn(move.windUp));
  if (target?.team !== body.team) world.emit({ type: 'windUp', bodyId: body.id, x: body.x, y: body.y });
  act(world, body, move.warnings, target);
}

function release(world: World, body: Body, move: Move<Cue>, current: Act, target: Body | undefined): void {
  // The stage changes first, so that a strike among the actions is not taken for one of the wind-up's.
  if (current.done + 1 < move.times) enterStage(current, 'gap', ticksIn(move.gap ?? 0));
  else enterStage(current, 'recover', hurried(world, body, move.recover));
  untieStrikes(world, body);
  act(world, body, move.actions, target);
  const isFreshAttack = target?.team !== body.team && (current.done === 0 || move.gap === undefined);
  current.done++;
  if (!isFreshAttack || body.team !== FOES) return;
  raise(world, body, 'attack', happening(body, body.type.tags, target));
  raise(world, heroOf(world.arena), 'foeAttack', happening(body, body.type.tags, body));
}

function continueMove(world: World, body: Body, phase: Phase<Cue>, move: Move<Cue>, current: Act): void {
  const target = bodyWithId(world.arena, body.targetId);
  if (target && move.tracks && current.stage !== 'recover') lookAt(body, target);
  if (move.mobile) steer(world, body, phase, target);
  if (--current.ticksLeft > 0) return;
  if (current.stage === 'recover') {
    body.act = null;
    body.timers[move.key] = world.tick + hurried(world, body, move.cooldown);
    body.timers.rest = Math.max(body.timers.rest ?? 0, world.tick + hurried(world, body, phase.rest));
    if (move.once) body.timers[`${move.key}/for`] = body.targetId;
  } else if (current.stage === 'gap' && move.gap === undefined) {
    windUp(world, body, move, current, target);
  } else {
    release(world, body, move, current, target);
  }
}

function canMake({ arena, tick }: World, body: Body, move: Move<Cue>, target: Body): boolean {
  const gap = distance(body, target) - target.radius;
  if (gap > move.within || (move.beyond > 0 && gap < move.beyond) || (body.timers[move.key] ?? 0) > tick)
    return false;
  if (move.once && body.timers[`${move.key}/for`] === target.id) return false;
  if (move.inSight && !arena.layout.terrain.sees(body, target)) return false;
  if (move.clearPath && !arena.layout.routes.isStraight(body, target)) return false;
  return Math.abs(turnBetween(body.facing, bearing(body, target))) <= FACING_ENOUGH;
}

function startMove(world: World, body: Body, phase: Phase<Cue>, target: Body): boolean {
  if ((body.timers.rest ?? 0) > world.tick) return false;
  for (let tried = 0; tried < phase.moves.length; tried++) {
    const index = (tried + (phase.inTurn ? body.nextMove : 0)) % phase.moves.length;
    const move = phase.moves[index];
    if (!move || !canMake(world, body, move, target)) continue;
    body.nextMove = index + 1;
    body.act = { move: index, stage: 'windUp', ticksLeft: 0, totalTicks: 0, done: 0 };
    windUp(world, body, move, body.act, target);
    return true;
  }
  return false;
}

/** Phases only go forward, so healing never brings one back. */
function changePhase(world: World, body: Body): void {
  const next = body.type.phases[body.phase + 1];
  if (!next || body.health * 100 >= body.maxHealth * next.belowPercent) return;
  body.phase++;
  body.act = null;
  body.nextMove = 0;
  body.timers.rest = world.tick + PHASE_CHANGE_TICKS;
  world.emit({ type: 'phase', bodyId: body.id, x: body.x, y: body.y });
}

/** One tick of a creature's behaviour. A body with no phases is steered from outside. */
export function think(world: World, body: Body): void {
  if (body.type.phases.length === 0 || body.health === 0) return;
  body.wishX = 0;
  body.wishY = 0;
  if (body.rush || body.stunTicks > 0) return;
  changePhase(world, body);
  const phase = body.type.phases[body.phase];
  const move = moveInProgress(body);
  if (!phase) return;
  if (move && body.act) {
    continueMove(world, body, phase, move, body.act);
    return;
  }
  const target = chooseTarget(world, body, phase);
  if (target) lookAt(body, target);
  if (!target || !startMove(world, body, phase, target)) steer(world, body, phase, target);
}
