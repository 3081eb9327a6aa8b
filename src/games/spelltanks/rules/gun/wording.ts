import { type Described, describeEntry, describeHeld } from '../../../../engine/arena/glossary.ts';
import type { ArenaContent } from '../../../../engine/arena/state.ts';
import type { Part } from './parts.ts';

/** What a part does, from its data. `passageOf` makes a text of it, and `termsIn` finds what that names. */
export function describePart(content: ArenaContent, part: Part): Described {
  return part.kind === 'spell' ? describeHeld(part, 0) : describeEntry(content, 'shots', part.id, 0);
}
