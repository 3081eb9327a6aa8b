// Every constant of feel. Lengths are in metres, speeds in metres a second, and y points down.

import { ticksIn } from '../../../engine/core/game.ts';

export const GRAVITY = 25;
export const FASTEST_FALL = 26;
/** Two steps a tick, and eight solver passes in each, keep a hooked head from creeping. */
export const SUBSTEPS = 2;
export const SOLVER_ITERATIONS = 8;
/** Contacts are seen this far ahead, so that a hard blow stops at the rock and not in it. */
export const CONTACT_FORESIGHT = 0.15;

/** The knight is a capsule: two circles, this far above and below its centre. */
export const KNIGHT = { radius: 0.35, halfSpine: 0.35, kilograms: 10 };
export const KNIGHT_HALF_HEIGHT = KNIGHT.radius + KNIGHT.halfSpine;

export const WALK_SPEED = 6;
/** In metres a second, each second. Braking is weak while the hammer is on rock, so that it can drag him. */
export const ACCELERATION = { ground: 60, air: 20 };
export const BRAKING = { ground: 60, levered: 10, air: 14 };
/** Ground is whatever faces up by this much: the cosine of 53°. */
export const GROUND_FACING = 0.6;
/** Anything this close is being touched. */
export const SKIN = 0.05;

export const JUMP_HEIGHT = 1.6;
export const JUMP_SPEED = Math.sqrt(2 * GRAVITY * JUMP_HEIGHT);
/** The share of a jump's rise that is left when the button is let go. */
export const JUMP_CUT = 0.45;
export const COYOTE_TICKS = ticksIn(0.1);
export const JUMP_BUFFER_TICKS = 5;
/** A corner that is missed by no more than this is slipped round. */
export const CORNER_SLIP = 0.3;

export const HEAD_RADIUS = 0.28;
/** From the knight's centre to the head's. */
export const REACH = { min: 0.4, max: 2.3 };
/** The arm and the head each have these. */
export const HAMMER_PART = { kilograms: 1, inertia: 5 };
/** A motor's speed is its error times this, a second. */
export const MOTOR_GAIN = 30;

export const TURNING = { radiansASecond: 14, torque: 4000 };
/** A short lever could wedge the head into rock, so once it is `depth` in, its turning force is limited. */
export const WEDGED = { depth: 0.012, force: 1500 };
/** The slide's speed sets the height of a vault. */
export const SLIDING = { speed: 14, force: 1500 };
/**
 * A pointer that jumps this far round has gone through the knight, and not about him. The head then stays in
 * until it has all but caught up, so that it comes out straight, and does not sweep the floor on its way.
 */
export const TUCK_RADIANS = { begins: 2.1, ends: 0.3 };
export const HEAD_FRICTION = { gripping: 2, skidding: 0.05 };
/**
 * A head is at rest if it moves no faster than `speed` about the knight, and is no more than `highest` above his
 * centre. The pointer is calm within `drift` of a point that closes `following` of the gap to it each tick.
 */
export const RESTING = { speed: 2.5, highest: 0.7, drift: 0.45, following: 0.15 };
/** The hammer begins a level so, where there is room. */
export const FIRST_POSE = { angle: -0.7, reach: 1.4 };
/** A head that is asked in to `wanted` or less, and is still `behind` further out after `ticks`, snaps back. */
export const SNAG = { wanted: 0.7, behind: 0.5, ticks: ticksIn(0.8) };
/** Moving ground that presses this far into the head snaps it back, and into the knight crushes him. */
export const SQUEEZE = { head: 0.14, knight: 0.25 };

/** About the knight. A slower head does no damage. */
export const SWING_SPEED = 7;
/** A blow's damage is the head's speed times this, up to `most`. */
export const BLOW = { damageBySpeed: 1.5, most: 45, knockBySpeed: 2.2, leastKnock: 26 };
/** A blow counts from this far off, since the drawn foes are larger than their bodies. */
export const BLOW_MARGIN = 0.12;

/** Added to the rise of anything that is knocked back, and how long it is then helpless. */
export const KNOCK = { lift: 5, knightTicks: ticksIn(0.2), foeTicks: ticksIn(0.6) };
/** The share of the knight's width that danger has to touch. */
export const FORGIVING = 0.75;
export const HEALTH_OF_A_HEART = 20;

export const CRUMBLE_TICKS = ticksIn(0.9);
export const REGROW_TICKS = ticksIn(2.5);
export const COIN_RADIUS = 0.4;
/** A checkpoint is reached from this far to either side, and this far above its foot. */
export const CHECKPOINT_AREA = { halfWidth: 1.2, height: 5 };
/** Whatever falls this far below a level's lowest point is gone. */
export const ABYSS_DEPTH = 8;

export const POINTS = { coin: 50, level: 1000, secondUnderPar: 10 };
export const TRAIL = { everyTicks: 5, stepsAMetre: 32, longestTicks: ticksIn(15 * 60) };
