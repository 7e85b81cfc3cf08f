// Challenges for a game that is made from a definition. They need no `solve`, but use it for hints if there is one.
import { DECK } from '../core/cards.js';
import { challengeCalls } from '../core/challenges/calls.js';
import type { Choice, Tactics } from '../core/challenges/tactics.js';
import type { Engine } from '../core/engine.js';
import type { ChallengeSolver } from '../core/solver.js';
import type { GameDefinition, Position } from './definition.js';
import type { Game } from './engine.js';
import { idsOfKind, moveCards } from './piles.js';

/**
 * These tactics know only that it is good to clear a card, to turn one up, and to play one from the waste. A seed's
 * challenge depends on every number here, so they cannot change.
 */
export function tacticsOf(definition: GameDefinition): Tactics<Game> {
  const { piles: groups, deck = DECK, play = moveCards, isWon } = definition;
  const [stock] = idsOfKind(groups, 'stock');
  const table = idsOfKind(groups, 'column', 'place', 'cell');
  const wastes = idsOfKind(groups, 'waste');
  const foundations = idsOfKind(groups, 'foundation');

  const countOn = (ids: readonly string[], { piles }: Position) =>
    ids.reduce((sum, id) => sum + piles[id].length, 0);
  const faceDownIn = ({ piles }: Position) =>
    table.reduce((sum, id) => sum + piles[id].filter(({ isFaceUp }) => !isFaceUp).length, 0);
  const worthOf = (position: Position) =>
    4 * (foundations.length ? countOn(foundations, position) : -countOn(table, position)) -
    3 * faceDownIn(position);

  function choices({ position, movesByText }: Game): Choice[] {
    const worth = worthOf(position);
    return [...movesByText].map(([text, move]) => {
      if (move.from === stock) return { move: text, appeal: 14 };
      const gain = worthOf(play(position, move)) - worth;
      return { move: text, appeal: Math.max(0, 10 * gain + (wastes.includes(move.from) ? 22 : 6)) };
    });
  }

  return {
    lengths: [Math.min(20, Math.floor(deck.length / 3)), 60],
    isWon: ({ position }) => isWon(position),
    choices,
    keyOf: ({ position: { piles, ...others } }) =>
      JSON.stringify(others) +
      groups
        .flatMap(({ ids }) =>
          ids.map((pile) => piles[pile].map(({ id, isFaceUp }) => (isFaceUp ? id : ~id)).join()),
        )
        .join(' '),
    distance: ({ position }, _goal, gap) => Math.round(2 * gap) - worthOf(position),
  };
}

export const challengesOf = (definition: GameDefinition, engine: Engine<Game>): ChallengeSolver<Game> =>
  challengeCalls(engine, tacticsOf(definition));
