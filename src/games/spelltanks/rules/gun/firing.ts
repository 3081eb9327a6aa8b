// The one piece of gun code: the player, the enemies and the editor's trial all fire through it.

import { originOf } from '../../../../engine/arena/bodies.ts';
import { ahead, bearing, type Point } from '../../../../engine/arena/geometry.ts';
import { launch } from '../../../../engine/arena/launch.ts';
import { type Body, NOBODY, type World } from '../../../../engine/arena/state.ts';
import { MUZZLE_REACH } from '../tuning.ts';
import type { Gun } from './assembly.ts';
import { canAfford, spendMana } from './mana.ts';

export function aimOf(tank: Body): number {
  return tank.aimX === tank.x && tank.aimY === tank.y
    ? tank.facing
    : bearing(tank, { x: tank.aimX, y: tank.aimY });
}

/** A barrel that pokes into a wall fires from the tank's centre, so that nothing starts beyond the wall. */
function muzzleOf({ arena }: World, tank: Body, angle: number): Point {
  const tip = ahead(tank, angle, tank.radius * MUZZLE_REACH);
  return arena.layout.terrain.sees(tank, tip) ? tip : tank;
}

/** Takes a shot's price and starts the reload, if the tank has the mana. */
export function payForShot(world: World, tank: Body, gun: Gun): boolean {
  if (!canAfford(world, tank, gun.cost)) return false;
  tank.timers.firedAt = world.tick;
  tank.timers.loadedAt = world.tick + gun.reloadTicks;
  spendMana(world, tank, gun.cost);
  return true;
}

export function isLoaded({ timers }: Body, tick: number): boolean {
  return tick >= (timers.loadedAt ?? 0);
}

export function fire(world: World, tank: Body, gun: Gun, angle = aimOf(tank)): void {
  if (!payForShot(world, tank, gun)) return;
  const { x, y } = muzzleOf(world, tank, angle);
  for (const recipe of gun.recipes) {
    launch(world, recipe, originOf(tank), { x, y, angle, spared: NOBODY, generation: 0 });
    world.emit({ type: 'fired', x, y, team: tank.team, look: recipe.type.look, angle, generation: 0 });
  }
}
