import { pickOne, type Stream } from '../../../engine/core/random.ts';
import type { BoardCommand } from '../rules/commands.ts';
import type { Encounter } from '../rules/encounter.ts';
import { DIRECTIONS } from '../rules/grid.ts';
import { refusalOf } from '../rules/refusals.ts';
import { BAG_SLOTS } from '../rules/tuning.ts';

const COMMANDS: BoardCommand[] = [
  ...DIRECTIONS.map((direction) => ({ type: 'move' as const, direction })),
  ...Array.from({ length: BAG_SLOTS }, (_, slot) => ({ type: 'use' as const, slot })),
  { type: 'swap', slot: 0 },
  { type: 'buy', replace: null },
];

/** Presses whatever would do something. */
export function playAtRandom(encounter: Encounter, stream: Stream): BoardCommand {
  const allowed = COMMANDS.filter((command) => !refusalOf(encounter, command));
  return pickOne(stream, allowed);
}
