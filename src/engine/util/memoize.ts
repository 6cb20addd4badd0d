/** Remembers results by key. It starts over at `limit` entries, so a long sitting cannot grow the heap. */
export function memoize<Args extends unknown[], Result>(
  limit: number,
  keyOf: (...args: Args) => string,
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = keyOf(...args);
    let result = results.get(key);
    if (result === undefined) {
      if (results.size >= limit) results.clear();
      result = compute(...args);
      results.set(key, result);
    }
    return result;
  };
}
