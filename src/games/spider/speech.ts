// What is said of Spider's moves and rules.
import type { Card } from '../../core/cards.js';
import { effectOfLastMove } from '../../core/piles.js';
import type { Translator } from '../../locales/translator.js';
import { completeSpeech, sayToColumn } from '../../table/game-speech.js';
import { cardList, cardName } from '../../table/names.js';
import { spoken } from '../../table/speech.js';
import type { Game } from './engine/game.js';
import { DEAL, parseMove, refusalOf } from './engine/moves.js';
import { columnAt, columnIndex, COLUMNS } from './engine/position.js';
import { objectionTo, runAt } from './gestures.js';
import { help } from './help.js';
import type { OwnTexts } from './locales/en.js';
import { dealsLeft, piles } from './piles.js';

type T = Translator<keyof OwnTexts>;

const sayDealsLeft = (t: T, { position }: Game) => t('say.deals', { count: dealsLeft(position) });
const sayRunsDone = (t: T, { position }: Game) => t('say.runs', { count: position.runs.length });

function stock(t: T, game: Game): string {
  const refusal = refusalOf(game.position, DEAL);
  return spoken(
    t(refusal ? `refusal.${refusal}` : 'say.deal'),
    refusal !== 'stock-empty' && sayDealsLeft(t, game),
  );
}

function move(t: T, { position }: Game, text: string, nameOf = (card: Card) => cardName(t, card)): string {
  const { from, to, count } = parseMove(text)!;
  if (from === 's') return t('say.deal');
  return sayToColumn(t, nameOf(columnAt(position, from).up.at(-count)!), count, columnIndex(to) + 1);
}

/**
 * Announces what the source column shows after the move. A card that was turned up is announced elsewhere.
 */
function sayBared(t: T, game: Game): string {
  const { from, count } = parseMove(game.lastMove)!;
  if (from === 's') return '';
  const card = columnAt(game.position, from).up.at(-1);
  if (!card) return t('say.emptied', { number: columnIndex(from) + 1 });
  return columnAt(game.undo().position, from).up.length > count
    ? t('say.bared', { card: cardName(t, card) })
    : '';
}

function lastMove(t: T, game: Game): string {
  const before = game.undo();
  const { stock, runs } = before.position;
  const dealt = game.lastMove === 'd' && cardList(t, stock.slice(-COLUMNS.length).reverse());
  return spoken(
    dealt ? spoken(t('say.row', { cards: dealt }), sayDealsLeft(t, game)) : move(t, before, game.lastMove!),
    sayBared(t, game),
    game.position.runs.length > runs.length && spoken(t('say.finished'), sayRunsDone(t, game)),
    ...effectOfLastMove({ piles }, game).turnedUp.map((card) =>
      t('say.flipped', { card: cardName(t, card) }),
    ),
  );
}

export const speech = completeSpeech<Game>({
  stock,
  move,
  lastMove,
  refusal(t: T, { position }, from, to) {
    const card = runAt(position, from).at(0);
    return t(`refusal.${objectionTo(position, from, to)}`, card && { card: cardName(t, card) });
  },
  remark: (t: T, game) => spoken(sayDealsLeft(t, game), sayRunsDone(t, game)),
  help,
  summary: (t: T, { suits }) => [t('summary.suits', { count: suits })],
});
