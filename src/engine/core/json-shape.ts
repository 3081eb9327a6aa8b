import { createScanner } from 'jsonc-parser';
import { BadInput } from './bad-input.ts';

const MAX_NESTING = 32;
/** Each of these costs many times what a number does. */
const MAX_CONTAINERS = 1_000_000;
const MAX_FIELDS = 1_000_000;
/** A name that is new costs many times what a repeated one does. */
const MAX_FIELD_NAMES = 60_000;

function tooMany(most: number, what: string): BadInput {
  return new BadInput(`it has more than ${most} ${what}`);
}

/**
 * Refuses JSON that would cost too much to parse, before any of it is built.
 * Returns whether every bracket was closed: one left open is the mark of a truncated file.
 */
export function checkJsonShape(text: string, maxTokens: number): { closed: boolean } {
  const scanner = createScanner(text, true);
  // Only the matching bracket closes a level, because a forgiving parser skips any other and goes on deeper.
  const awaited: string[] = [];
  const fieldNames = new Set<string>();
  let containers = 0;
  let fields = 0;
  for (let tokens = 0; scanner.getPosition() < text.length; tokens++) {
    const previous = scanner.getTokenValue();
    scanner.scan();
    const first = text.charAt(scanner.getTokenOffset());
    if (first === '{' || first === '[') {
      awaited.push(first === '{' ? '}' : ']');
      containers++;
    } else if (first === ':') {
      fieldNames.add(previous);
      fields++;
    } else if (first === awaited.at(-1)) {
      awaited.pop();
    }
    if (awaited.length > MAX_NESTING) throw new BadInput(`it is nested more than ${MAX_NESTING} levels deep`);
    if (tokens > maxTokens) throw tooMany(maxTokens, 'JSON tokens');
    if (containers > MAX_CONTAINERS) throw tooMany(MAX_CONTAINERS, 'lists and objects');
    if (fields > MAX_FIELDS) throw tooMany(MAX_FIELDS, 'fields');
    if (fieldNames.size > MAX_FIELD_NAMES) throw tooMany(MAX_FIELD_NAMES, 'different names of fields');
  }
  return { closed: awaited.length === 0 };
}
