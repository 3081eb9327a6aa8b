import type { Scenery } from '../../../rules/level-schema.ts';
import { BELFRY } from './belfry.ts';
import { CISTERN } from './cistern.ts';
import { FOUNDRY } from './foundry.ts';
import { GATEHOUSE } from './gatehouse.ts';
import { OSSUARY } from './ossuary.ts';
import type { Place } from './place.ts';
import { WELL } from './well.ts';

export const PLACES: Record<Scenery, Place> = {
  gatehouse: GATEHOUSE,
  cistern: CISTERN,
  well: WELL,
  ossuary: OSSUARY,
  foundry: FOUNDRY,
  belfry: BELFRY,
};
