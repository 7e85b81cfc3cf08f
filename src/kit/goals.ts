import type { GoalRules } from '../core/goal.js';
import { memoized } from '../core/memo.js';
import type { GameDefinition } from './definition.js';
import type { Game } from './engine.js';
import { idsOfKind } from './piles.js';

/**
 * A card is cleared when it is on a foundation. In a game with no foundation, only the cards that are dealt to the
 * table count, and they are cleared when they leave it.
 */
export function goalsOf({ piles: groups }: GameDefinition, start: (deal: string) => Game): GoalRules<Game> {
  const cardsOn = (ids: readonly string[], { position }: Game) => ids.flatMap((id) => position.piles[id]);
  const table = idsOfKind(groups, 'column', 'place', 'cell');
  if (idsOfKind(groups, 'foundation').length) {
    const others = [...table, ...idsOfKind(groups, 'stock', 'waste')];
    return { cardsLeft: (game) => cardsOn(others, game).map(({ face }) => face) };
  }
  const dealtIn = memoized((deal: string) => new Set(cardsOn(table, start(deal)).map(({ id }) => id)));
  return {
    cardsLeft: (game) =>
      cardsOn(table, game).flatMap(({ id, face }) => (dealtIn(game.deal).has(id) ? face : [])),
  };
}
