// Repeated taps on one card move it to each of its possible piles in turn.

/**
 * How many columns lie between `from` and `to`, going right and wrapping around. If `from` is not a column,
 * the count starts at the first column.
 */
export const stepsRight = (columns: readonly string[], from: string, to: string): number =>
  (columns.indexOf(to) - columns.indexOf(from) - 1 + columns.length) % columns.length;

/** The first of `moves` that goes to a pile that the card has not visited, or else the first move. */
export const nextOnTour = <Move extends { readonly to: string }>(
  moves: readonly Move[],
  visited: readonly string[],
): Move | undefined => moves.find(({ to }) => !visited.includes(to)) ?? moves[0];
