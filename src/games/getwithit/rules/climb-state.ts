// One attempt at one level. It knows nothing of the run around it.

import type { ArenaEvent } from '../../../engine/arena/events.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import type { Arena, World } from '../../../engine/arena/state.ts';
import type { Content } from './content-types.ts';
import type { Level } from './level.ts';
import type { Rig } from './rig.ts';
import type { Solid } from './solids.ts';

/** What he stands on, or how he came to be in the air. Nothing but his own steering slows a launch. */
export const FOOTINGS = ['ground', 'fall', 'jump', 'launch'] as const;

/** In metres. The rig's figures are copied here each tick, so that nothing else need touch it. */
export interface Knight extends Point {
  lastX: number;
  lastY: number;
  vx: number;
  vy: number;
  footing: (typeof FOOTINGS)[number];
  /** For this many more ticks he may still jump, and a jump that was asked for is still wanted. */
  coyoteTicks: number;
  bufferTicks: number;
  wasJumpHeld: boolean;
}

/** Its point is the centre of its head. */
export interface Hammer extends Point {
  lastX: number;
  lastY: number;
  /** The pose that it chases. */
  angle: number;
  reach: number;
  /** It is drawn in while it turns about. */
  isTucked: boolean;
  /** Of the head about the knight, in metres a second. */
  speed: number;
  /** Where the pointer has been of late, from the knight. */
  calm: Point;
  /** It would skid on whatever it touched. */
  isSlick: boolean;
  contact: 'none' | 'gripping' | 'skidding';
  /** Whom this swing has hit, and how far it has turned since the first of them. */
  struck: number[];
  turned: number;
  snaggedTicks: number;
}

export interface Climb {
  level: Level;
  /** The knight's health, and his enemies. */
  arena: Arena;
  rig: Rig;
  knight: Knight;
  hammer: Hammer;
  /** For each piece of crumbling ground, the ticks since it was touched; 0 while it is whole. */
  crumbled: number[];
  /** Places in the level's lists. */
  coinsTaken: number[];
  checkpoint: number | null;
  /** The id of what last hurt the knight. */
  hurtBy: string | null;
}

export type ClimbEvent =
  | ArenaEvent
  | (Point & { type: 'jumped' | 'launched' | 'swung' | 'snappedBack' | 'fell' })
  | (Point & { type: 'landed' | 'clanged'; speed: number })
  | (Point & { type: 'coinTaken'; isLast: boolean })
  | { type: 'checkpointReached' | 'cracked' | 'crumbled' | 'regrown'; index: number };

/** A climb during one tick. */
export interface Moment {
  content: Content;
  climb: Climb;
  world: World;
  /** All that is solid now. */
  solids: readonly Solid[];
  emit(event: ClimbEvent): void;
}
