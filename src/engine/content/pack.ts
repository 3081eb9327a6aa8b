import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type * as z from 'zod';
import { BadInput, fieldName, messageOf } from '../core/bad-input.ts';
import type { PackSource } from '../core/content.ts';
import { checkJsonShape } from '../core/json-shape.ts';

export const MAX_PACK_CHARACTERS = 4_000_000;
export const MAX_PROBLEMS_SHOWN = 10;

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

/** The node at the path or, for a missing field, the nearest one that encloses it. */
function nearestNode(root: Node, path: readonly PropertyKey[]): Node {
  const steps = path.filter((key) => typeof key !== 'symbol');
  return findNodeAtLocation(root, steps) ?? nearestNode(root, steps.slice(0, -1));
}

/** Turns the parser's `CommaExpected` into "comma expected". */
function syntaxProblem(error: ParseError): string {
  return printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
}

/** JSON keeps only the last of two equal keys, which would drop a whole list without a word. */
function repeatedKey({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<string>();
  for (const child of children) {
    const key = type === 'object' ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) return key;
    if (key) seen.add(key.value);
    const inner = repeatedKey(child);
    if (inner) return inner;
  }
  return undefined;
}

function parseSyntax({ name, text }: PackSource): Node {
  if (text.length > MAX_PACK_CHARACTERS) {
    throw new BadInput(`${name}: it is longer than ${MAX_PACK_CHARACTERS} characters`);
  }
  try {
    checkJsonShape(text);
  } catch (error) {
    throw new BadInput(`${name}: ${messageOf(error)}`);
  }
  const errors: ParseError[] = [];
  // A space in place of the byte-order mark keeps every offset where it was.
  const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  const [error] = errors;
  if (error) throw new BadInput(`${name}, line ${lineAt(text, error.offset)}: ${syntaxProblem(error)}`);
  if (!root) throw new BadInput(`${name}: it is empty`);
  const repeated = repeatedKey(root);
  if (repeated) {
    throw new BadInput(`${name}, line ${lineAt(text, repeated.offset)}: "${repeated.value}" is given twice`);
  }
  return root;
}

/** JSON that remembers where its parts were written. */
export interface LocatedJson {
  name: string;
  value: unknown;
  lineOf(path: readonly PropertyKey[]): number;
}

export function locateJson(source: PackSource): LocatedJson {
  const root = parseSyntax(source);
  return {
    name: source.name,
    value: getNodeValue(root),
    lineOf: (path) => lineAt(source.text, nearestNode(root, path).offset),
  };
}

/** Each problem is named by its line, its field and what was expected. */
export function parseLocated<Value>(
  schema: z.ZodType<Value>,
  json: LocatedJson,
  context?: z.core.ParseContext<z.core.$ZodIssue>,
): Value {
  const result = schema.safeParse(json.value, context);
  if (result.success) return result.data;

  const problems = result.error.issues.slice(0, MAX_PROBLEMS_SHOWN).map((issue) => {
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    const field = path.length > 0 ? `, ${fieldName(path)}` : '';
    return `${json.name}, line ${json.lineOf(path)}${field}: ${issue.message}`;
  });
  throw new BadInput(problems.join('\n'));
}

/** Reads hand-typed JSON. */
export function parsePack<Pack>(schema: z.ZodType<Pack>, source: PackSource): Pack {
  return parseLocated(schema, locateJson(source));
}

/** A game's own files, by their names without the ending, in the order that they are read. */
export function packsFrom(texts: Record<string, string>): PackSource[] {
  return Object.entries(texts).map(([name, text]) => ({ name: `${name}.json`, text }));
}
