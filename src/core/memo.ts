/** Works a value out again only when it is called with other arguments than the time before. */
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
