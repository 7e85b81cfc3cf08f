import { ACE, DECK, rankOf } from '../../core/cards.js';
import { MAX_MOVES } from '../../core/limits.js';
import type { Game } from './engine/game.js';
import { applyMove, refusalOf, type Move } from './engine/moves.js';
import {
  cardsHome,
  cardsIn,
  cellsOf,
  COLUMNS,
  foundationOf,
  isWon,
  type Position,
} from './engine/position.js';
import { safeMove } from './engine/safe-cards.js';

export const AUTO_MOVES = ['safe', 'aces', 'finish', 'off'] as const;

export type AutoMove = (typeof AUTO_MOVES)[number];

const rankMoved = (position: Position, { from }: Move) => rankOf(cardsIn(position, from).at(-1)!);

/** The lowest card that can go to its foundation. */
function nextHome(position: Position): Move | undefined {
  return [...cellsOf(position), ...COLUMNS]
    .flatMap((from) =>
      cardsIn(position, from)
        .slice(-1)
        .map((card) => ({ from, to: foundationOf(card), count: 1 })),
    )
    .filter((move) => !refusalOf(position, move))
    .sort((a, b) => rankMoved(position, a) - rankMoved(position, b))[0];
}

const finishes = new WeakMap<Game, boolean>();

function goesHomeUnaided(position: Position): boolean {
  for (let move; (move = nextHome(position));) position = applyMove(position, move);
  return isWon(position);
}

/**
 * The next move of an automatic finish. It is offered only when sending cards to the foundations is enough to
 * win.
 */
export function finishingMove(game: Game): Move | undefined {
  const { position, moveCount } = game;
  if (moveCount + DECK.length - cardsHome(position) > MAX_MOVES) return undefined;
  if (!finishes.has(game)) finishes.set(game, goesHomeUnaided(position));
  return finishes.get(game) ? nextHome(position) : undefined;
}

/** The move that `auto-move` makes next, if any. */
export function automaticMove(game: Game, mode: AutoMove): Move | undefined {
  const { position } = game;
  if (mode === 'off' || game.moveCount >= MAX_MOVES) return undefined;
  const finishing = finishingMove(game);
  if (finishing || mode === 'finish') return finishing;
  const safe = safeMove(position);
  return safe && (mode === 'safe' || rankMoved(position, safe) === ACE) ? safe : undefined;
}
