import * as z from 'zod';
import { figureField } from './amounts.ts';

export const statusFields = {
  seconds: figureField(0.05, 600).describe('How long it lasts.'),
  refreshes: z.boolean().default(true).describe('Whether inflicting it again restarts its time.'),
  maxStacks: z.int().min(1).max(99).default(1).describe('How many times it can be inflicted at once.'),
};

type Stacking = Pick<z.output<z.ZodObject<typeof statusFields>>, 'refreshes' | 'maxStacks'>;

/** What a status and a zone have in common: each is a bundle of traits that lasts for a time. */
export interface Lasting<Type> {
  type: Type;
  /** At 0 it has ended, and is removed once its last rules have run. */
  ticksLeft: number;
  ageTicks: number;
  pulseRate: number;
  stacks: number;
  /** Whatever its rules have put by. */
  stored: number;
}

export function begin<Type>(type: Type, ticks: number, pulseRate: number): Lasting<Type> {
  return { type, ticksLeft: Math.max(1, ticks), ageTicks: 0, pulseRate, stacks: 1, stored: 0 };
}

/** Inflicts it again on a bearer that has it already. */
export function renew(lasting: Lasting<Stacking>, ticks: number): void {
  lasting.stacks = Math.min(lasting.type.maxStacks, lasting.stacks + 1);
  if (lasting.type.refreshes) lasting.ticksLeft = Math.max(lasting.ticksLeft, ticks);
}
