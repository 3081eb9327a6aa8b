export function must<Value>(value: Value | undefined | null, what = 'a value'): Value {
  if (value === undefined || value === null) throw new Error(`expected ${what}`);
  return value;
}
