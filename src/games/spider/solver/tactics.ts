// How Spider is played for a goal. A seed's challenge depends on every number here, so they cannot change.
import { rankOf } from '../../../core/cards.js';
import { POINTLESS, type Tactics } from '../../../core/challenges/tactics.js';
import type { Game } from '../engine/game.js';
import { buildsOn, formatMove, joins, legalMoves, runLength, type Move } from '../engine/moves.js';
import { columnAt, type Column, isWon, type Position } from '../engine/position.js';

function appealOf(position: Position, { from, to, count }: Move): number {
  if (from === 's') return 2;
  const [source, target] = [columnAt(position, from), columnAt(position, to)];
  const card = source.up[source.up.length - count];
  const [under, base] = [source.up.at(-count - 1), target.up.at(-1)];
  const isWholeRun = !joins(card, under);
  const uncovering = under ? 0 : 8;

  if (!base) {
    if (!under && !source.down.length) return POINTLESS;
    // Any card will do when an empty column holds up the deal.
    return isWholeRun && !(under && buildsOn(card, under))
      ? 20 + uncovering
      : position.stock.length
        ? 0
        : POINTLESS;
  }
  if (joins(card, base)) {
    const length = runLength(target) + count;
    return length > runLength(source) ? 40 + 2 * length + uncovering : POINTLESS;
  }
  return under && buildsOn(card, under) ? POINTLESS : 22 + rankOf(card) + uncovering;
}

/** Hidden cards and breaks in the order cost something. A run gains more with each card, so that one gets finished. */
function costOf({ down, up }: Column): number {
  let cost = 10 * down.length + (up.length ? 10 : 0);
  let run = 1;
  for (let index = 1; index < up.length; index++) {
    run = joins(up[index], up[index - 1]) ? run + 1 : 1;
    cost += run > 1 ? -run : buildsOn(up[index], up[index - 1]) ? 4 : 9;
  }
  return cost;
}

export const tactics: Tactics<Game> = {
  lengths: [30, 70],
  // Only a win clears a rank. With more suits a goal is one run, so a score would only be a second move limit.
  goalKinds: ({ rules }) => (rules.suits === 1 ? ['cards', 'score'] : ['cards']),
  easyLimit: ({ rules }) => (rules.suits === 1 ? 0 : 100),
  isWon: ({ position }) => isWon(position),
  choices: ({ position }) =>
    legalMoves(position).map((move) => ({ move: formatMove(move), appeal: appealOf(position, move) })),

  /** The score is left out, because it is never worse to reach a position in fewer moves. */
  keyOf: ({ position: { stock, tableau } }) =>
    stock.length + tableau.map(({ down, up }) => `,${down.length}:${up.join('')}`).join(''),

  distance: ({ position: { stock, tableau, runs } }) =>
    tableau.reduce((sum, column) => sum + costOf(column), 6 * stock.length - 200 * runs.length),
};
