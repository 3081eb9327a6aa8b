export function everythingIn(data: unknown): object[] {
  if (typeof data !== 'object' || data === null) return [];
  return [data, ...Object.values(data).flatMap(everythingIn)];
}

export function lacking(table: object, names: readonly string[]): string[] {
  return [...new Set(names)].filter((name) => !(name in table));
}
