// Challenges for a game that is made from a definition. They need no `solve`, but use it for hints if there is one.
import { challengeCalls } from '../core/challenges/calls.js';
import type { Choice, Tactics } from '../core/challenges/tactics.js';
import type { Engine } from '../core/engine.js';
import type { ChallengeSolver } from '../core/solver.js';
import type { GameDefinition } from './definition.js';
import type { Game } from './engine.js';
import { idsOfKind } from './piles.js';

/** They know only that it is good to clear a card, to turn one up, and to play one from the waste. */
export function tacticsOf({ piles: groups, isWon }: GameDefinition, { goals }: Engine<Game>): Tactics<Game> {
  const [stock] = idsOfKind(groups, 'stock');
  const table = idsOfKind(groups, 'column', 'place', 'cell');
  const wastes = idsOfKind(groups, 'waste');
  const faceDownIn = ({ position }: Game) =>
    table.reduce((sum, id) => sum + position.piles[id].filter(({ isFaceUp }) => !isFaceUp).length, 0);

  function choices(game: Game): Choice[] {
    const [left, faceDown] = [goals.cardsLeft(game).length, faceDownIn(game)];
    return [...game.movesByText].map(([move, { from }]) => {
      if (from === stock) return { move, appeal: 14 };
      const next = game.play(move);
      const cleared = left - goals.cardsLeft(next).length;
      const turnedUp = faceDown - faceDownIn(next);
      return {
        move,
        appeal: Math.max(0, 6 + 40 * cleared + 30 * turnedUp + (wastes.includes(from) ? 16 : 0)),
      };
    });
  }

  return {
    lengths: [20, 60],
    isWon: ({ position }) => isWon(position),
    choices,
    keyOf: ({ position: { piles, ...others } }) =>
      JSON.stringify(others) +
      groups
        .flatMap(({ ids }) =>
          ids.map((pile) => piles[pile].map(({ id, isFaceUp }) => (isFaceUp ? id : ~id)).join()),
        )
        .join(' '),
    distance: (game, _goal, gap) => Math.round(2 * gap) + 2 * goals.cardsLeft(game).length + faceDownIn(game),
  };
}

export const challengesOf = (definition: GameDefinition, engine: Engine<Game>): ChallengeSolver<Game> =>
  challengeCalls(engine, tacticsOf(definition, engine));
