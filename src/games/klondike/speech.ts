// What a screen reader hears. Whole sentences are set side by side; none is put together from parts.
import type { Card } from '../../core/cards.js';
import type { Game } from './engine/game.js';
import { cardRevealed, parseMove, type Move } from './engine/moves.js';
import { columnIndex, faceUp, isColumn, PILES, type Pile, type Position } from './engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { Review } from '../../session/advisor.js';
import type { Hint } from './solver/index.js';
import { cardName, passesSentence, pileLabel } from '../../table/names.js';

const spoken = (...sentences: (string | false | null | undefined)[]) => sentences.filter(Boolean).join(' ');

const about = (t: Translator, card: Card | null | undefined, key: 'say.drew' | 'say.flipped' | 'say.waste') =>
  card && t(key, { card: cardName(t, card) });

/** Which card goes where. Empty for a draw or a recycle. */
function moveSentence(t: Translator, position: Position, { from, to, count }: Move): string {
  if (from === 's' || to === 's') return '';
  const card = cardName(t, faceUp(position, from).at(-count)!);
  if (!isColumn(to)) return t('say.foundation', { card });
  return t(count > 1 ? 'say.run' : 'say.column', { card, count: count - 1, number: columnIndex(to) + 1 });
}

/** The move that led to `game`, and what it brought to light. */
export function sayMove(t: Translator, game: Game, move: Move): string {
  const before = game.undo().position;
  const { stock, waste } = game.position;
  if (move.to === 's') return spoken(t('say.recycled'), passesSentence(t, game));
  if (move.from === 's') {
    return spoken(
      about(t, waste.at(-1), 'say.drew'),
      !stock.length && `${pileLabel(t, game.position, 's')}.`,
    );
  }
  return spoken(
    moveSentence(t, before, move),
    about(t, cardRevealed(before, move), 'say.flipped'),
    move.from === 'w' && about(t, waste.at(-1), 'say.waste'),
  );
}

/** A series of automatic moves in one sentence, and then the cards that they turned up. */
export const sayAutomatic = (t: Translator, count: number, flipped: readonly Card[]): string =>
  spoken(t('say.automatic', { count }), ...flipped.map((card) => about(t, card, 'say.flipped')));

/** Why the hinted move is good. */
export const hintReason = (t: Translator, hint: Hint | null): string =>
  hint ? t(`hint.${hint.reason}`, { card: hint.card ? cardName(t, hint.card) : '' }) : t('hint.none');

/** The hinted move, which others see lit up, and why. */
export const sayHint = (t: Translator, position: Position, hint: Hint | null): string =>
  spoken(hint && moveSentence(t, position, parseMove(hint.move)!), hintReason(t, hint));

/** Whether the deal could have been won. */
export const sayReview = (t: Translator, game: Game, review: Review): string =>
  typeof review === 'number' ? t('lose.winnable', { count: game.moveCount - review }) : t(`lose.${review}`);

/** All that a sighted player sees, in table order. */
export function readTable(t: Translator, game: Game): string {
  const { position, rules } = game;
  const list = new Intl.ListFormat(t.language);
  function readPile(pile: Pile) {
    const label = pileLabel(t, position, pile);
    const up = faceUp(position, pile);
    const inView = isColumn(pile) ? up : up.slice(pile === 'w' ? -rules.draw : -1).reverse();
    const cards = list.format(inView.map((card) => cardName(t, card)));
    return cards ? t('say.pile', { pile: label, cards }) : `${label}.`;
  }
  return spoken(...PILES.map(readPile), passesSentence(t, game));
}
