/**
 * A copy with more fields, for hot code to read. V8 gives every object made by a spread with further
 * fields a hidden class of its own, and code that meets many classes runs several times slower.
 */
export function extended<Base extends object, More extends object>(base: Base, more: More): Base & More {
  return Object.assign({}, base, more);
}
