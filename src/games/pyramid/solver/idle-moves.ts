import { applyMove, isRemoval, refusalOf, type Move } from '../engine/moves.js';
import { isPlace, type Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';

const takesFromPyramid = (move: Move) => isRemoval(move) && (isPlace(move.from) || isPlace(move.to));

function areLegal(start: Position, rules: Rules, moves: readonly Move[]): boolean {
  let position = start;
  for (const move of moves) {
    if (refusalOf(position, rules, move)) return false;
    position = applyMove(position, move);
  }
  return true;
}

/**
 * Drops each move that the later moves do not need, for example when another card of the same rank can be
 * used instead.
 */
export function withoutIdleMoves(start: Position, rules: Rules, moves: readonly Move[]): readonly Move[] {
  let position = start;
  for (const [index, move] of moves.entries()) {
    const rest = moves.slice(index + 1);
    if (!takesFromPyramid(move) && areLegal(position, rules, rest)) {
      return withoutIdleMoves(start, rules, [...moves.slice(0, index), ...rest]);
    }
    position = applyMove(position, move);
  }
  return moves;
}
