/** Caches the latest result, and computes it again only when the arguments change. */
export function memoized<Arguments extends unknown[], Value>(
  compute: (...given: Arguments) => Value,
): (...given: Arguments) => Value {
  let last: { given: Arguments; value: Value } | undefined;
  return (...given) => {
    if (!last || last.given.some((argument, index) => argument !== given[index])) {
      last = { given, value: compute(...given) };
    }
    return last.value;
  };
}
