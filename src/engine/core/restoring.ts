import type * as z from 'zod';
import { BadInput, parseAs } from './bad-input.ts';

/** What could be wrong with a state whose fields are each in order, in words, and whether it is so. */
export type Faults = Record<string, boolean>;

/** Makes a game's `restore`. A schema points into its content and is slow to build, so each is built once. */
export function restoring<Content extends object, State>(
  schemaFor: (content: Content) => z.ZodType<State>,
  faultsOf: (content: Content, state: State) => Faults,
): (content: Content, saved: unknown) => State {
  const schemas = new WeakMap<Content, z.ZodType<State>>();
  return (content, saved) => {
    const schema = schemas.get(content) ?? schemaFor(content);
    schemas.set(content, schema);
    const state = parseAs(schema, saved, 'the saved run');
    const [fault] = Object.entries(faultsOf(content, state)).find(([, isSo]) => isSo) ?? [];
    if (fault) throw new BadInput(`the saved run is not valid: ${fault}`);
    return state;
  };
}
