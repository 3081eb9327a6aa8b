import {
  createScanner,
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
import { type Problem, quoted, shortened } from './problems.ts';

export const MAX_PACK_CHARACTERS = 4_000_000;
/** Every value gets a node that says where it was written, which costs some hundreds of bytes. */
const MAX_TOKENS = 1_000_000;
export const MAX_PROBLEMS_SHOWN = 10;

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

/** The node at the path or, for a missing field, the nearest one that encloses it. */
function nearestNode(root: Node, path: readonly PropertyKey[]): Node {
  const steps = path.filter((key) => typeof key !== 'symbol');
  return findNodeAtLocation(root, steps) ?? nearestNode(root, steps.slice(0, -1));
}

const SYNTAX_HINTS: Record<string, string> = {
  InvalidSymbol: '. Names and texts go between straight double quotes, like "this"',
  UnexpectedEndOfString: '. A text ends on the line where it begins',
  CommaExpected: ' before this, or a stray double quote',
};

/** Turns the parser's `CommaExpected` into "comma expected". */
function syntaxProblem(error: ParseError): string {
  const code = printParseErrorCode(error.error);
  return code.replace(/\B[A-Z]/g, ' $&').toLowerCase() + (SYNTAX_HINTS[code] ?? '');
}

/** Some systems save "é" as a letter and an accent. Either way it must be one text, of one length and hash. */
function composeAccents(node: Node): void {
  if (node.type === 'string') Object.assign(node, { value: node.value.normalize('NFC') });
  node.children?.forEach(composeAccents);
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

/** A byte-order mark, and the no-break and other spaces of text that was copied from a page. */
const ODD_SPACES = /[^\S \t\r\n]/g;

/** Outside texts, each odd space becomes one plain one, which keeps every offset where it was. */
function withPlainSpaces(text: string): string {
  if (text.search(ODD_SPACES) < 0) return text;
  const scanner = createScanner(text);
  let plain = '';
  while (plain.length < text.length) {
    scanner.scan();
    const token = text.slice(plain.length, scanner.getPosition());
    plain += token.startsWith('"') ? token : token.replace(ODD_SPACES, ' ');
  }
  return plain;
}

function parseSyntax({ name, text }: PackSource): Node {
  if (text.length > MAX_PACK_CHARACTERS) {
    throw new BadInput(`${name}: it is longer than ${MAX_PACK_CHARACTERS} characters`);
  }
  try {
    checkJsonShape(text, MAX_TOKENS);
  } catch (error) {
    throw new BadInput(`${name}: ${messageOf(error)}`);
  }
  const errors: ParseError[] = [];
  const root = parseTree(withPlainSpaces(text), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  const [error] = errors;
  if (error) throw new BadInput(`${name}, line ${lineAt(text, error.offset)}: ${syntaxProblem(error)}`);
  if (!root) throw new BadInput(`${name}: it is empty`);
  composeAccents(root);
  const repeated = repeatedKey(root);
  if (repeated) {
    throw new BadInput(
      `${name}, line ${lineAt(text, repeated.offset)}: ${quoted(repeated.value)} is given twice`,
    );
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
  // Finding every part's place is ten times slower than reading, and a game reads its own files at each start.
  let root = source.isShipped ? undefined : parseSyntax(source);
  return {
    name: source.name,
    value: root ? getNodeValue(root) : JSON.parse(source.text),
    lineOf(path) {
      root ??= parseSyntax(source);
      return lineAt(source.text, nearestNode(root, path).offset);
    },
  };
}

/** Names the file, the line and the field. */
function located(json: LocatedJson, { path, message }: Problem): string {
  const field = path.length > 0 ? `, ${shortened(fieldName(path))}` : '';
  return `${json.name}, line ${json.lineOf(path)}${field}: ${message}`;
}

/** Each on a line of its own, in the order of the file. */
export function allLocated(json: LocatedJson, problems: readonly Problem[]): string[] {
  const lined = problems.map((problem) => ({ problem, line: json.lineOf(problem.path) }));
  const inOrder = lined.toSorted((one, other) => one.line - other.line);
  return [...new Set(inOrder.map(({ problem }) => located(json, problem)))];
}

export function refusal(json: LocatedJson, problems: readonly Problem[]): BadInput {
  return new BadInput(allLocated(json, problems.slice(0, MAX_PROBLEMS_SHOWN)).join('\n'));
}

/** For a file that a program wrote. One that was typed is better served by `explain`. */
export function parseLocated<Value>(
  schema: z.ZodType<Value>,
  json: LocatedJson,
  context?: z.core.ParseContext<z.core.$ZodIssue>,
): Value {
  const result = schema.safeParse(json.value, context);
  if (result.success) return result.data;
  throw refusal(json, result.error.issues);
}

/** A game's own files, by their names without the ending, in the order that they are read. */
export function packsFrom(texts: Record<string, string>): PackSource[] {
  return Object.entries(texts).map(([name, text]) => ({ name: `${name}.json`, text, isShipped: true }));
}
