import type { Card } from '../../../core/cards.js';
import type { Game } from './game.js';
import { applyMoveTo, parseMove } from './moves.js';
import { startingPosition, type Position } from './position.js';

const known = new WeakMap<Game, Position<number>>();

/**
 * The game's position, with each card given as its index in the deal. Faces repeat, so they cannot identify a
 * card.
 */
export function identitiesOf(latest: Game): Position<number> {
  const unknown: Game[] = [];
  let earlier = latest;
  for (; earlier.moveCount && !known.has(earlier); earlier = earlier.undo()) unknown.push(earlier);

  const faces = latest.deal.split(' ') as Card[];
  let identities = known.get(earlier) ?? startingPosition([...faces.keys()]);
  for (const game of unknown.reverse()) {
    identities = applyMoveTo(identities, parseMove(game.lastMove)!, (index) => faces[index]);
    known.set(game, identities);
  }
  return identities;
}
