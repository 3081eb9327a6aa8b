// Edits of JSON data that keep it JSON, so that they get past a file's syntax to whatever reads its meaning.

import fc from 'fast-check';

type Path = (string | number)[];

const ODD_NUMBERS = [
  0,
  -1,
  1,
  0.5,
  1e-9,
  5e-324,
  99,
  1999,
  65_536,
  199_999,
  1e9,
  2 ** 31,
  2 ** 53 - 1,
  -1e9,
  1e308,
];
const ODD_TEXTS = ['', ' ', '__proto__', 'constructor', 'no:such', '\0', '\ud800', 'AB==', 'x'.repeat(5000)];
const STRANGERS = [null, true, 7, 'text', [], {}, [[]], [null], { type: 'constructor' }];
const COPIES_IN_A_FLOOD = 300;

const pick = <Item>(items: readonly Item[], draw: number): Item => items[draw % items.length];

/** A value of the same type gets furthest. */
function oddOneOfItsType(value: unknown, draw: number): unknown {
  if (typeof value === 'number')
    return pick([...ODD_NUMBERS, value + 1, value - 1, -value, value * 1000], draw);
  if (typeof value === 'string') return pick([...ODD_TEXTS, value.slice(0, -1), value + value], draw);
  if (typeof value === 'boolean') return !value;
  if (!Array.isArray(value)) return pick(STRANGERS, draw);
  const flood = Array(COPIES_IN_A_FLOOD).fill(value[0] ?? 0);
  return pick(
    [[], value.slice(1), value.slice(0, -1), value.toReversed(), [...value, ...value], flood],
    draw,
  );
}

function withOddKey(value: unknown, draw: number): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    return oddOneOfItsType(value, draw);
  return { ...value, [pick(ODD_TEXTS, draw)]: pick([...Object.values(value), 1], draw) };
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((inner, key) => inner[key], data);
}

/** Copies only what lies on the path. `undefined` removes the value. */
function withValue(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(data[key], rest, value);
  if (Array.isArray(data)) return inner === undefined ? data.toSpliced(key, 1) : data.with(key, inner);
  const { [key]: _, ...others } = data;
  return inner === undefined ? others : { ...data, [key]: inner };
}

/** Every path, grouped by field, so that a list of a thousand numbers is edited no more often than one number. */
function fieldsOf(data: unknown): Path[][] {
  const fields = new Map<string, Path[]>();
  const visit = (value: unknown, path: Path, field: string) => {
    if (typeof value !== 'object' || value === null) return;
    for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      const innerField = typeof key === 'number' ? `${field}[]` : `${field}.${key}`;
      if (!fields.has(innerField)) fields.set(innerField, []);
      fields.get(innerField).push([...path, key]);
      visit(inner, [...path, key], innerField);
    }
  };
  visit(data, [], '');
  return [...fields.values()];
}

export interface Edit {
  path: Path;
  value: unknown;
}

/** One to three edits of the data. They print short, and so make a readable counterexample. */
export function editsOf(data: unknown): fc.Arbitrary<Edit[]> {
  const fields = fieldsOf(data);
  const draw = fc.noBias(fc.nat());
  const edit = fc.tuple(draw, draw, draw, draw).map(([field, place, way, choice]) => {
    const kin = pick(fields, field);
    const path = pick(kin, place);
    const value = valueAt(data, path);
    const ways = [
      ...Array(5).fill(() => oddOneOfItsType(value, choice)),
      () => valueAt(data, pick(kin, choice)),
      () => valueAt(data, pick(pick(fields, choice), place)),
      () => withOddKey(value, choice),
      () => pick(STRANGERS, choice),
      () => undefined,
    ];
    return { path, value: pick(ways, way)() };
  });
  return fc.array(edit, { minLength: 1, maxLength: 3 });
}

function holds(data: unknown, [key, ...rest]: Path): boolean {
  if (key === undefined) return true;
  return typeof data === 'object' && data !== null && Object.hasOwn(data, key) && holds(data[key], rest);
}

/** An edit whose place an earlier one took away is left out. */
export function edited<Data>(data: Data, edits: readonly Edit[]): Data {
  return edits.reduce(
    (soFar, { path, value }) => (holds(soFar, path) ? withValue(soFar, path, value) : soFar),
    data,
  );
}
