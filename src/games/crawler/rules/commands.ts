import * as z from 'zod';
import { DIRECTIONS, tileSchema } from './grid.ts';
import { bagSlotSchema, gripSchema, passiveSlotSchema } from './hero.ts';

export const boardCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), direction: z.enum(DIRECTIONS) }),
  /** Drinks a potion, or casts a fireball. */
  z.strictObject({ type: z.literal('use'), slot: bagSlotSchema }),
  z.strictObject({ type: z.literal('wield'), grip: gripSchema }),
  z.strictObject({ type: z.literal('discard'), slot: bagSlotSchema }),
  /** Trades a slot's item for the one underfoot. */
  z.strictObject({ type: z.literal('swap'), slot: bagSlotSchema }),
  /** Buys the passive underfoot. With every slot full, it replaces one. */
  z.strictObject({ type: z.literal('buy'), replace: passiveSlotSchema.nullable() }),
  z.strictObject({ type: z.literal('flag'), tile: tileSchema }),
]);
export type BoardCommand = z.infer<typeof boardCommandSchema>;

export const commandSchema = z.union([
  boardCommandSchema,
  /** In practice only. `concede` accepts a death instead of undoing it. */
  z.strictObject({ type: z.enum(['undo', 'concede']) }),
]);
export type Command = BoardCommand | { type: 'undo' } | { type: 'concede' };
