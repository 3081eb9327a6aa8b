import { livingEnemies } from '../../../engine/arena/bodies.ts';
import type { Arena, Body, Status } from '../../../engine/arena/state.ts';

export function hardeningOf({ statuses }: Body): Status | undefined {
  return statuses.find(({ type }) => type.look === 'hardened');
}

export function isBossHardened(arena: Arena): boolean {
  return livingEnemies(arena).some((body) => body.type.boss && hardeningOf(body));
}
