// What is said of Klondike's moves and rules.
import type { Card } from '../../core/cards.js';
import type { Spot } from '../../core/piles.js';
import type { Translator } from '../../locales/translator.js';
import { sayToColumn } from '../../table/game-speech.js';
import { cardName, cardSign } from '../../table/names.js';
import { spoken } from '../../table/speech.js';
import { sayPasses, sayStock, sayStockEmpty } from '../../table/stock-speech.js';
import type { Speech } from '../../variant.js';
import type { Game } from './engine/game.js';
import { cardRevealed, parseMove } from './engine/moves.js';
import { columnIndex, faceUp, isColumn } from './engine/position.js';
import { objectionTo, runAt } from './gestures.js';
import { help, summary } from './help.js';
import type { OwnTexts } from './locales/en.js';
import type { Hint } from './solver/index.js';

type T = Translator<keyof OwnTexts>;

const nameOrBlank = (t: T, card: Card | undefined) => (card ? cardName(t, card) : '');

const about = (t: T, card: Card | null | undefined, key: 'say.drew' | 'say.flipped' | 'say.waste') =>
  card && t(key, { card: cardName(t, card) });

/** Empty for a draw or a recycle. */
function move(t: T, { position }: Game, text: string, nameOf = (card: Card) => cardName(t, card)): string {
  const { from, to, count } = parseMove(text)!;
  if (from === 's' || to === 's') return '';
  const card = nameOf(faceUp(position, from).at(-count)!);
  if (!isColumn(to)) return t('say.foundation', { card });
  return sayToColumn(t, card, count, columnIndex(to) + 1);
}

function lastMove(t: T, game: Game): string {
  const before = game.undo();
  const made = parseMove(game.lastMove)!;
  const { stock, waste } = game.position;
  if (made.to === 's') return spoken(t('say.recycled'), sayPasses(t, game));
  if (made.from === 's') return spoken(about(t, waste.at(-1), 'say.drew'), !stock.length && sayStockEmpty(t));
  return spoken(
    move(t, before, game.lastMove!),
    about(t, cardRevealed(before.position, made), 'say.flipped'),
    made.from === 'w' && about(t, waste.at(-1), 'say.waste'),
  );
}

function advice(t: T, { position }: Game, { move: text, reason, card }: Hint): string {
  if (reason === 'draw' || reason === 'unwinnable') return t(`hint.${reason}`);
  const { from, count } = parseMove(text)!;
  const moved = faceUp(position, from).at(-count);
  return t(`advice.${reason}`, { moved: moved ? cardSign(moved) : '', card: card ? cardSign(card) : '' });
}

export const speech: Speech<Game> = {
  title: (t: T) => t('game'),
  name: (t: T) => t('game.short'),
  stock: sayStock,
  move,
  lastMove,
  refusal: (t: T, game: Game, from: Spot, to?: string) =>
    t(`refusal.${objectionTo(game, from, to)}`, { card: nameOrBlank(t, runAt(game.position, from)[0]) }),
  hintReason: (t: T, { reason, card }: Hint) => t(`hint.${reason}`, { card: nameOrBlank(t, card) }),
  advice,
  remark: sayPasses,
  help,
  summary,
};
