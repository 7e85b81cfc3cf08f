// Two devices with the same data must export the same text, in whatever order they received that data.

export const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Breaks a tie between two versions in the same way on every device. The one with more in it is the greater. */
export function byContents(a: object, b: object): number {
  const [textA, textB] = [JSON.stringify(a), JSON.stringify(b)];
  return textA.length - textB.length || byText(textA, textB);
}

/** Merges records into one with sorted keys. `combine` decides when a key appears more than once. */
export function mergedByName<Value>(
  records: readonly Readonly<Record<string, Value>>[],
  combine: (a: Value, b: Value, name: string) => Value,
): Record<string, Value> {
  const merged = new Map<string, Value>();
  for (const [name, value] of records.flatMap((record) => Object.entries(record))) {
    merged.set(name, merged.has(name) ? combine(merged.get(name)!, value, name) : value);
  }
  return Object.fromEntries([...merged].sort(([a], [b]) => byText(a, b)));
}
