// Builds a level's physics world.

import RAPIER, { type ColliderDesc, type World } from '@dimforge/rapier2d-deterministic-compat';
import * as z from 'zod';
import { ahead, type Point } from '../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import type { Level } from './level.ts';
import type { Slab } from './level-schema.ts';
import { moverAt } from './movers.ts';
import { convexPiecesOf } from './pieces.ts';
import { STILL } from './solids.ts';
import {
  CONTACT_FORESIGHT,
  GRAVITY,
  HAMMER_PART,
  HEAD_FRICTION,
  HEAD_RADIUS,
  KNIGHT,
  REACH,
  SLIDING,
  SOLVER_ITERATIONS,
  SUBSTEPS,
  TURNING,
} from './tuning.ts';

export interface Pose {
  angle: number;
  reach: number;
}

export const UPRIGHT = -Math.PI / 2;

/** Rapier's masks: what a collider is, in the high half, and what it meets. The knight and the head meet only rock. */
const GROUPS = { rock: 0x0001_0002, rig: 0x0002_0001 };

export const HANDLES_SCHEMA = z.object({
  knight: z.number(),
  arm: z.number(),
  head: z.number(),
  pivot: z.number(),
  slide: z.number(),
  movers: z.array(z.number()).max(1000),
  crumbling: z.array(z.number()).max(1000),
});
export type Handles = z.infer<typeof HANDLES_SCHEMA>;

/** A contact has the friction of whatever is on the rock, since the two are multiplied. */
function asRock(shape: ColliderDesc): ColliderDesc {
  return shape.setFriction(1).setCollisionGroups(GROUPS.rock);
}

function asRig(shape: ColliderDesc, friction: number): ColliderDesc {
  return shape
    .setDensity(0)
    .setFriction(friction)
    .setFrictionCombineRule(RAPIER.CoefficientCombineRule.Multiply)
    .setCollisionGroups(GROUPS.rig);
}

function slabShape({ width, height, angle }: Slab): ColliderDesc {
  return asRock(RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setRotation(angle));
}

function addRocks(world: World, { rocks }: Level): void {
  for (const piece of rocks.flatMap(convexPiecesOf)) {
    // Rapier counts in single precision, which is finest near a collider's own origin.
    const [origin = STILL] = piece;
    const corners = piece.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
    const [, second = STILL, third = STILL, fourth] = corners;
    const shape = fourth
      ? RAPIER.ColliderDesc.convexHull(Float32Array.from(corners.flatMap(({ x, y }) => [x, y])))
      : RAPIER.ColliderDesc.triangle(STILL, second, third);
    if (shape) world.createCollider(asRock(shape).setTranslation(origin.x, origin.y));
  }
}

function movingPart({ x, y }: Point, kilograms: number, inertia: number) {
  return RAPIER.RigidBodyDesc.dynamic()
    .setTranslation(x, y)
    .setAdditionalMassProperties(kilograms, STILL, inertia)
    .setCanSleep(false);
}

function addRig(world: World, centre: Point, { angle, reach }: Pose) {
  const hammerPart = (at: Point) =>
    movingPart(at, HAMMER_PART.kilograms, HAMMER_PART.inertia).setRotation(angle);
  const knight = world.createRigidBody(
    movingPart(centre, KNIGHT.kilograms, 1).lockRotations().setCcdEnabled(true),
  );
  const arm = world.createRigidBody(hammerPart(centre));
  const head = world.createRigidBody(hammerPart(ahead(centre, angle, reach)).setCcdEnabled(true));
  world.createCollider(asRig(RAPIER.ColliderDesc.capsule(KNIGHT.halfSpine, KNIGHT.radius), 0), knight);
  world.createCollider(asRig(RAPIER.ColliderDesc.ball(HEAD_RADIUS), HEAD_FRICTION.gripping), head);

  const motor = (data: RAPIER.JointData, from: RAPIER.RigidBody, to: RAPIER.RigidBody, force: number) => {
    const joint = world.createImpulseJoint(data, from, to, true) as RAPIER.PrismaticImpulseJoint;
    joint.configureMotorModel(RAPIER.MotorModel.ForceBased);
    joint.setMotorMaxForce(force);
    return joint;
  };
  const pivot = motor(RAPIER.JointData.revolute(STILL, STILL), knight, arm, TURNING.torque);
  const slide = motor(RAPIER.JointData.prismatic(STILL, STILL, { x: 1, y: 0 }), arm, head, SLIDING.force);
  slide.setLimits(REACH.min, REACH.max);
  return {
    knight: knight.handle,
    arm: arm.handle,
    head: head.handle,
    pivot: pivot.handle,
    slide: slide.handle,
  };
}

/** A snapshot brings settings of its own, and one from outside could ask for a billion iterations a step. */
export function withOwnSettings(world: World): World {
  world.integrationParameters.free();
  world.integrationParameters = new RAPIER.IntegrationParameters();
  world.gravity = { x: 0, y: GRAVITY };
  world.timestep = 1 / (TICKS_PER_SECOND * SUBSTEPS);
  world.numSolverIterations = SOLVER_ITERATIONS;
  world.integrationParameters.normalizedPredictionDistance = CONTACT_FORESIGHT;
  return world;
}

export function buildWorld(
  level: Level,
  knightCentre: Point,
  pose: Pose,
): { world: World; handles: Handles } {
  const world = withOwnSettings(new RAPIER.World(STILL));
  const rig = addRig(world, knightCentre, pose);
  addRocks(world, level);
  const movers = level.movers.map((mover) => {
    const { x, y } = moverAt(mover, 0);
    const body = world.createRigidBody(RAPIER.RigidBodyDesc.kinematicVelocityBased().setTranslation(x, y));
    world.createCollider(slabShape(mover), body);
    return body.handle;
  });
  const crumbling = level.crumbling.map(
    (slab) => world.createCollider(slabShape(slab).setTranslation(slab.x, slab.y)).handle,
  );
  return { world, handles: { ...rig, movers, crumbling } };
}
