// Whether a motion or a field did what it should, for the tests of spells and of projectiles alike.

import { originOf } from '../../../engine/arena/bodies.ts';
import { distance, turnBetween } from '../../../engine/arena/geometry.ts';
import { launch, plainRecipe } from '../../../engine/arena/launch.ts';
import type { Shot } from '../../../engine/arena/state.ts';
import { NOBODY } from '../../../engine/arena/state.ts';
import { sum } from '../../../engine/core/maths.ts';
import { type Proof, prove, proving } from './proving.ts';
import { HOME } from './scene.ts';

export const headingOf = ({ vx, vy }: Shot) => Math.atan2(vy, vx);

/** In radians a tick, clockwise. */
export function turnsOf({ path }: Proof): number[] {
  return path.slice(1).map((shot, tick) => turnBetween(headingOf(path[tick] ?? shot), headingOf(shot)));
}

export const turnOf = (proof: Proof) => sum(turnsOf(proof), (turn) => turn);

export const weaves = (proof: Proof) =>
  turnsOf(proof).some((turn) => turn > 0.01) && turnsOf(proof).some((turn) => turn < -0.01);

export const reachOf = ({ path }: Proof) => Math.max(...path.map((shot) => distance(shot, HOME)));

export const hasStatus = ({ room }: Proof, look: string) =>
  room.seen('afflicted').some((event) => event.look === look);

/** How far a post beside the shot's way is moved toward it. */
export function pullOf(gun: string, aside = 75): number {
  const { posts, spots } = prove(gun, [[250, aside]]);
  return (spots[0]?.y ?? 0) - (posts[0]?.y ?? 0);
}

/** Whether an enemy's shot, which hangs this far from the gun's line, is destroyed. */
export function destroysShotAt(gun: string, aside: number, along = 250): boolean {
  const { room } = prove(gun, [[0, -250]], {
    prepare(staged) {
      const muzzle = { x: HOME.x + along, y: HOME.y + aside, angle: 0, spared: NOBODY, generation: 0 };
      const pellet = plainRecipe(proving.shots.get('spelltanks:pellet'));
      launch(staged.world, pellet, originOf(staged.foe()), muzzle);
    },
  });
  return room.seen('shotStopped').some(({ by }) => by === 'effect');
}
