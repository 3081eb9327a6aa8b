import * as z from 'zod';
import type { Amounts, Ranked } from './amounts.ts';
import type { Stat } from './stats.ts';
import type { Words } from './words.ts';

/** Whom an effect is described to. */
export interface Voice extends Ranked {
  /** The bearer: "you" on the hero's card, "it" in a status. */
  self: 'you' | 'it';
}

export interface Trigger {
  /** The opening of a sentence: "On a hit". */
  describe(voice: Voice): Words;
  /** Its rules start a fresh chain and are never dropped. Only what rules cannot cause at once is vital. */
  vital?: boolean;
}

export interface Condition<Cue, Value = unknown> {
  /** Of the value under the condition's name, with a description. */
  schema: z.ZodType<Value>;
  test(cue: Cue, value: Value): boolean;
  describe(value: Value, voice: Voice): Words;
}

export interface Verb<Cue, Args = unknown> {
  /** Of the action's fields other than `do`, with a description. */
  schema: z.ZodObject;
  run(cue: Cue, args: Args): void;
  describe(args: Args, voice: Voice): Words;
}

/** Everything that one game's effects can say. */
export interface Vocabulary<Cue extends Ranked> {
  stats: readonly Stat[];
  amounts: Amounts<Cue>;
  triggers: Readonly<Record<string, Trigger>>;
  conditions: Readonly<Record<string, Condition<Cue>>>;
  verbs: Readonly<Record<string, Verb<Cue>>>;
  /** The game's own word for a shared one: `{ coin: 'pearl', coins: 'pearls' }`. */
  nouns?: Readonly<Record<string, string>>;
}

/** Builders that infer each entry's arguments from its schema, for one kind of cue. */
export function wordsFor<Cue>() {
  return {
    condition: <Value>(condition: Condition<Cue, Value>): Condition<Cue, Value> => condition,
    verb: <Shape extends z.ZodRawShape>(
      about: string,
      fields: Shape,
      behaviour: Omit<Verb<Cue, z.output<z.ZodObject<Shape>>>, 'schema'>,
    ): Verb<Cue, z.output<z.ZodObject<Shape>>> => ({
      schema: z.strictObject(fields).describe(about),
      ...behaviour,
    }),
  };
}
