import { ACE, isRed, rankOf, SUITS, suitOf, type Card } from '../../core/cards.js';
import type { Game } from './engine/game.js';
import { MAX_MOVES } from '../../core/limits.js';
import { applyMove, DRAW, movesOfRun, RECYCLE, refusalOf, type Move } from './engine/moves.js';
import { cardsHome, COLUMNS, faceUp, foundationOf, isWon, type Position } from './engine/position.js';
import type { Rules } from './engine/rules.js';

export const AUTO_MOVES = ['finish', 'off', 'aces', 'safe'] as const;

export type AutoMove = (typeof AUTO_MOVES)[number];

/** The top cards that can go to a foundation, lowest first. */
function waysHome(position: Position): { card: Card; move: Move }[] {
  return (['w', ...COLUMNS] as const)
    .flatMap((from) => {
      const card = faceUp(position, from).at(-1);
      const isNext = card && position.foundations[suitOf(card)].length === rankOf(card) - 1;
      return isNext ? { card, move: { from, to: foundationOf(card), count: 1 } } : [];
    })
    .sort((a, b) => rankOf(a.card) - rankOf(b.card));
}

/**
 * Tries to finish the game. It sends cards to the foundations, with `builds` also moves waste cards to the
 * columns, and otherwise draws. Returns null if it gets stuck.
 */
function playOut(position: Position, rules: Rules, builds: boolean): Move[] | null {
  const moves: Move[] = [];
  for (let idleRecycles = 0; !isWon(position);) {
    const placing =
      waysHome(position)[0]?.move ?? (builds ? movesOfRun(position, rules, 'w', 1)[0] : undefined);
    const move = placing ?? (position.stock.length ? DRAW : RECYCLE);
    idleRecycles = placing ? 0 : idleRecycles + Number(move === RECYCLE);
    if (idleRecycles > 1 || refusalOf(position, rules, move)) return null;
    moves.push(move);
    position = applyMove(position, rules, move);
  }
  return moves;
}

const firstMovesOfFinish = new WeakMap<Game, Move | undefined>();

/**
 * The next move of an automatic finish. It is offered only when no column has a face-down card, and a trial
 * run has reached the win.
 */
export function finishingMove(game: Game): Move | undefined {
  const { position, rules, moveCount } = game;
  if (position.tableau.some(({ down }) => down.length)) return undefined;
  if (!firstMovesOfFinish.has(game)) {
    const [shortest] = [false, true]
      .map((builds) => playOut(position, rules, builds))
      .filter((moves): moves is Move[] => !!moves && moveCount + moves.length <= MAX_MOVES)
      .sort((a, b) => a.length - b.length);
    firstMovesOfFinish.set(game, shortest?.[0]);
  }
  return firstMovesOfFinish.get(game);
}

/**
 * Whether no card could need to lie on this card, either directly or on a card that is brought back from a
 * foundation.
 */
function cannotBeNeeded(card: Card, { foundations }: Position): boolean {
  const rank = rankOf(card);
  const isFarEnough = (suit: (typeof SUITS)[number]) =>
    foundations[suit].length >= rank - (isRed(`A${suit}`) === isRed(card) ? 2 : 1);
  return rank <= 2 || SUITS.every(isFarEnough);
}

/** Whether the card has ever left its foundation. */
function wasBroughtDown(card: Card, game: Game): boolean {
  for (; game.moveCount; game = game.undo()) {
    if (game.position.foundations[suitOf(card)].at(-1) === card) return true;
  }
  return false;
}

const moveHome = (game: Game, isWanted: (card: Card, move: Move) => boolean): Move | undefined =>
  waysHome(game.position).find(({ card, move }) => isWanted(card, move) && !wasBroughtDown(card, game))?.move;

/** In draw 3, taking from the waste changes which cards later passes show, so it is never safe. */
const isSafe = ({ position, rules }: Game, card: Card, { from }: Move): boolean =>
  (from !== 'w' || rules.draw === 1) && cannotBeNeeded(card, position);

/** The move that `auto-move` makes next, if any. */
export function automaticMove(game: Game, mode: AutoMove): Move | undefined {
  const { position } = game;
  const hasJustBroughtDown = cardsHome(position) < cardsHome(game.undo().position);
  if (mode === 'off' || hasJustBroughtDown || game.moveCount >= MAX_MOVES) return undefined;
  const finishing = finishingMove(game);
  if (finishing || mode === 'finish') return finishing;
  return mode === 'safe' ? safeMove(game) : moveHome(game, (card) => rankOf(card) === ACE);
}

/** The next move that sends a card to its foundation at no risk. */
export const safeMove = (game: Game): Move | undefined =>
  moveHome(game, (card, move) => rankOf(card) === ACE || isSafe(game, card, move));
