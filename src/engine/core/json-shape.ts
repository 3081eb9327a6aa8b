import { createScanner } from 'jsonc-parser';
import { BadInput } from './bad-input.ts';

const MAX_NESTING = 32;
const MAX_TOKENS = 6_000_000;

/**
 * Refuses JSON that would cost too much to parse, before any of it is built.
 * Returns whether every bracket was closed: one left open is the mark of a truncated file.
 */
export function checkJsonShape(text: string): { closed: boolean } {
  const scanner = createScanner(text, true);
  // Only the matching bracket closes a level, because a forgiving parser skips any other and goes on deeper.
  const awaited: string[] = [];
  for (let tokens = 0; scanner.getPosition() < text.length; tokens++) {
    scanner.scan();
    const first = text.charAt(scanner.getTokenOffset());
    if (first === '{') awaited.push('}');
    else if (first === '[') awaited.push(']');
    else if (first === awaited.at(-1)) awaited.pop();
    if (awaited.length > MAX_NESTING) throw new BadInput(`it is nested more than ${MAX_NESTING} levels deep`);
    if (tokens > MAX_TOKENS) throw new BadInput(`it has more than ${MAX_TOKENS} JSON tokens`);
  }
  return { closed: awaited.length === 0 };
}
