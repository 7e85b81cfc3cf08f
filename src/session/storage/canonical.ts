// Two devices that hold the same must export the same, in whatever order it came to them.

export const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Settles a tie between two versions, alike on every device: the fuller one is the greater. */
export function byContents(a: object, b: object): number {
  const [textA, textB] = [JSON.stringify(a), JSON.stringify(b)];
  return textA.length - textB.length || byText(textA, textB);
}

/** The versions under each name, made one by `pick`, in the order of their names. */
export function mergedByName<Value>(
  records: readonly Readonly<Record<string, Value>>[],
  pick: (a: Value, b: Value, name: string) => Value,
): Record<string, Value> {
  const merged = new Map<string, Value>();
  for (const [name, value] of records.flatMap((record) => Object.entries(record))) {
    merged.set(name, merged.has(name) ? pick(merged.get(name)!, value, name) : value);
  }
  return Object.fromEntries([...merged].sort(([a], [b]) => byText(a, b)));
}
