// Taps on one card try its places in turn.

/** How many columns to the right, and round, `to` lies of `from`. From off the columns, they count from the first. */
export const stepsRight = (columns: readonly string[], from: string, to: string): number =>
  (columns.indexOf(to) - columns.indexOf(from) - 1 + columns.length) % columns.length;

/** The best of `moves` whose pile the card has not just left. */
export const nextOnTour = <Move extends { readonly to: string }>(
  moves: readonly Move[],
  visited: readonly string[],
): Move | undefined => moves.find(({ to }) => !visited.includes(to)) ?? moves[0];

/** The keys from 1 for the columns, with 0 for a tenth. */
export const columnKeys = (columns: readonly string[]): Record<string, string> =>
  Object.fromEntries(columns.map((column, index) => [(index + 1) % 10, column]));
