// The knight and his hammer as rigid bodies: an arm that turns about his centre, and a head that slides along it.

import RAPIER, {
  type Collider,
  type PrismaticImpulseJoint,
  type RevoluteImpulseJoint,
  type RigidBody,
  type World,
} from '@dimforge/rapier2d-deterministic-compat';
import { base64 } from '@scure/base';
import * as z from 'zod';
import { ahead, type Point, turnBetween } from '../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { clamp, cos, sin } from '../../../engine/core/maths.ts';
import type { Level } from './level.ts';
import { STILL } from './solids.ts';
import { MOTOR_GAIN, REACH, SLIDING, SUBSTEPS, TURNING, WEDGED } from './tuning.ts';
import { buildWorld, HANDLES_SCHEMA, type Handles, type Pose, UPRIGHT, withOwnSettings } from './world.ts';

/** So high that a motor always uses all the force that it may. */
const MOTOR_STIFFNESS = 1e4;
const LONGEST_SNAPSHOT = 16_000_000;

let loading: Promise<void> | undefined;

export function loadPhysics(): Promise<void> {
  loading ??= RAPIER.init();
  return loading;
}

function found<Part>(part: Part | null | undefined): Part {
  if (!part) throw new Error('a part of it is missing');
  return part;
}

function release(world: World): void {
  try {
    world.free();
  } catch {
    // Rapier cannot free a world that it panicked in. That failure has been told, and this one must not hide it.
  }
}

/** The one part of a state that is not plain data. It lives in WebAssembly's memory until it is freed. */
export class Rig {
  readonly knight: RigidBody;
  readonly head: RigidBody;
  readonly movers: readonly RigidBody[];
  readonly crumbling: readonly Collider[];
  readonly #world: World;
  readonly #handles: Handles;
  readonly #arm: RigidBody;
  readonly #face: Collider;
  readonly #pivot: RevoluteImpulseJoint;
  readonly #slide: PrismaticImpulseJoint;
  #isFreed = false;

  private constructor(world: World, handles: Handles) {
    this.#world = world;
    this.#handles = handles;
    this.knight = found(world.getRigidBody(handles.knight));
    this.head = found(world.getRigidBody(handles.head));
    this.movers = handles.movers.map((handle) => found(world.getRigidBody(handle)));
    this.crumbling = handles.crumbling.map((handle) => found(world.getCollider(handle)));
    this.#arm = found(world.getRigidBody(handles.arm));
    this.#face = found(this.head.collider(0));
    this.#pivot = found(world.getImpulseJoint(handles.pivot)) as RevoluteImpulseJoint;
    this.#slide = found(world.getImpulseJoint(handles.slide)) as PrismaticImpulseJoint;
  }

  static build(level: Level, centre: Point, pose: Pose): Rig {
    const { world, handles } = buildWorld(level, centre, pose);
    return new Rig(world, handles);
  }

  /** Reads what `toJSON` wrote. */
  static readonly schema = z
    .object({ world: z.string().max(LONGEST_SNAPSHOT), handles: HANDLES_SCHEMA })
    .transform(({ world, handles }, context) => {
      let restored: World | undefined;
      try {
        restored = found(RAPIER.World.restoreSnapshot(base64.decode(world)));
        return new Rig(withOwnSettings(restored), handles);
      } catch {
        if (restored) release(restored);
        context.addIssue({ code: 'custom', message: 'its physics cannot be read' });
        return z.NEVER;
      }
    });

  toJSON() {
    return { world: base64.encode(this.#world.takeSnapshot()), handles: this.#handles };
  }

  free(): void {
    if (!this.#isFreed) release(this.#world);
    this.#isFreed = true;
  }

  get angle(): number {
    return this.#arm.rotation();
  }

  /** One tick, with the motors chasing a pose. */
  advance(angle: number, reach: number, isWedged: boolean): void {
    for (let step = 0; step < SUBSTEPS; step++) {
      const now = this.angle;
      const knight = this.knight.translation();
      const head = this.head.translation();
      const extent = (head.x - knight.x) * cos(now) + (head.y - knight.y) * sin(now);
      const turn = clamp(
        MOTOR_GAIN * turnBetween(now, angle),
        -TURNING.radiansASecond,
        TURNING.radiansASecond,
      );
      const slide = clamp(MOTOR_GAIN * (reach - extent), -SLIDING.speed, SLIDING.speed);
      const leverage = WEDGED.force * Math.max(REACH.min, extent);
      this.#pivot.setMotorMaxForce(isWedged ? Math.min(TURNING.torque, leverage) : TURNING.torque);
      this.#pivot.configureMotorVelocity(turn, MOTOR_STIFFNESS);
      this.#slide.configureMotorVelocity(slide, MOTOR_STIFFNESS);
      this.#world.step();
    }
  }

  /** Changes the speed of the knight and his hammer alike, so that neither drags on the other. */
  boost(x: number, y: number): void {
    if (x === 0 && y === 0) return;
    for (const body of [this.knight, this.#arm, this.head]) {
      const velocity = body.linvel();
      body.setLinvel({ x: velocity.x + x, y: velocity.y + y }, true);
    }
  }

  shift({ x, y }: Point): void {
    for (const body of [this.knight, this.#arm, this.head]) {
      const at = body.translation();
      body.setTranslation({ x: at.x + x, y: at.y + y }, true);
    }
  }

  /** Upright and drawn in, the head is wholly within the knight, so there is always room for it. */
  snapHeadBack(): void {
    this.head.setTranslation(ahead(this.knight.translation(), UPRIGHT, REACH.min), true);
    for (const body of [this.#arm, this.head]) {
      body.setRotation(UPRIGHT, true);
      body.setAngvel(0, true);
      body.setLinvel(this.knight.linvel(), true);
    }
  }

  setHeadFriction(friction: number): void {
    this.#face.setFriction(friction);
  }

  restMover(index: number): void {
    const mover = this.movers[index];
    if (mover && !mover.isSleeping()) mover.sleep();
  }

  /** A mover is given the speed that takes it to a point in one tick. */
  steerMover(index: number, to: Point): void {
    const mover = this.movers[index];
    const { x, y } = mover?.translation() ?? STILL;
    mover?.setLinvel({ x: (to.x - x) * TICKS_PER_SECOND, y: (to.y - y) * TICKS_PER_SECOND }, true);
  }
}
