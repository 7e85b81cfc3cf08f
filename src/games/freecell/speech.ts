// What is said of FreeCell's moves and rules.
import type { Card } from '../../core/cards.js';
import type { Translator } from '../../locales/translator.js';
import { completeSpeech, sayToColumn } from '../../table/game-speech.js';
import { cardName } from '../../table/names.js';
import { sayNotice, spoken } from '../../table/speech.js';
import type { Game } from './engine/game.js';
import { cardsMoved, parseMove } from './engine/moves.js';
import { cardsIn, freeCells, isCell, isColumn, isFoundation, pileIndex } from './engine/position.js';
import { objectionTo, runAt, tooLongRun } from './gestures.js';
import { help } from './help.js';
import type { OwnTexts } from './locales/en.js';

type T = Translator<keyof OwnTexts>;

function move(t: T, { position }: Game, text: string, nameOf = (card: Card) => cardName(t, card)): string {
  const made = parseMove(text)!;
  const { to, count } = made;
  const card = nameOf(cardsMoved(position, made)[0]);
  if (isFoundation(to)) return t('say.foundation', { card });
  const number = pileIndex(to) + 1;
  return isCell(to) ? t('say.cell', { card, number }) : sayToColumn(t, card, count, number);
}

const cellsFree = (t: T, { position }: Game) => t('say.cells', { count: freeCells(position) });

/** Announces the move, the card that it uncovered, and the number of free cells if that has changed. */
function lastMove(t: T, game: Game): string {
  const { from, to } = parseMove(game.lastMove)!;
  const bared = cardsIn(game.position, from).at(-1);
  const number = isColumn(from) && pileIndex(from) + 1;
  return spoken(
    move(t, game.undo(), game.lastMove!),
    !!number && (bared ? t('say.bared', { card: cardName(t, bared) }) : t('say.emptied', { number })),
    (isCell(from) || isCell(to)) && cellsFree(t, game),
  );
}

export const speech = completeSpeech<Game>({
  stock: () => '',
  move,
  lastMove,
  refusal(t: T, game, from, to) {
    const { position } = game;
    const tooLong = tooLongRun(game, from, to);
    if (tooLong) return sayNotice(t, tooLong);
    const card = runAt(position, from).at(0);
    return t(`refusal.${objectionTo(position, from, to)}`, card && { card: cardName(t, card) });
  },
  remark: cellsFree,
  help,
  summary: (t: T, { cells }) => [t('summary.cells', { count: cells })],
});
