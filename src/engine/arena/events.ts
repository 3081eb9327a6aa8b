import type { Capsule, Point } from './geometry.ts';

/** Small integers, because every shot's team is read every tick. */
export const HEROES = 0;
export const FOES = 1;
/** The room itself, which hurts both sides. */
export const WILD = 2;
export type Team = typeof HEROES | typeof FOES | typeof WILD;

export const PICKUP_KINDS = ['coin', 'energy', 'health'] as const;
export type PickupKind = (typeof PICKUP_KINDS)[number];

interface AtBody extends Point {
  bodyId: number;
}

export interface Hurt extends AtBody {
  type: 'hurt';
  team: Team;
  /** What it cost in armour and health together. */
  amount: number;
  /** Its full force, which is more if it killed. */
  blow: number;
  critical: boolean;
  onArmour: boolean;
  /** A blow that pushes, as damage over time does not. */
  heavy: boolean;
  from: Point;
  tags: readonly string[];
  /** The name of the shot, status, zone or upgrade that dealt it. */
  source: string;
  /** The id of the creature or hazard behind it, and its team. */
  maker: string;
  by: Team;
}

export type ArenaEvent =
  | Hurt
  | (AtBody & { type: 'blocked' | 'dodged' | 'warded' | 'armoured' | 'armourBroke' | 'stunned' | 'slammed' })
  | (AtBody & { type: 'spawned' | 'vanished' | 'windUp' | 'phase' })
  /** It has spent the last of its energy. */
  | (AtBody & { type: 'drained' })
  | (AtBody & { type: 'died'; team: Team; boss: boolean })
  | (AtBody & { type: 'healed' | 'paid'; amount: number; from: Point })
  | (AtBody & { type: 'afflicted'; look: string })
  | (AtBody & { type: 'rushed'; team: Team; burrows: boolean })
  | (AtBody & { type: 'blinked'; from: Point })
  | (Point & { type: 'arriving' })
  | (Point & { type: 'fired'; team: Team; look: string; angle: number; generation: number })
  | (Point & { type: 'shotStopped'; team: Team; look: string; by: 'wall' | 'range' | 'effect' | 'owner' })
  | (Point & { type: 'split' | 'stuck'; team: Team; look: string })
  | (Capsule & { type: 'warned' | 'struck'; team: Team; look: string })
  | (Point & { type: 'zoneOpened'; team: Team; look: string; radius: number })
  | (Point & { type: 'collected'; kind: PickupKind; amount: number })
  | { type: 'wave' | 'cleared' };
