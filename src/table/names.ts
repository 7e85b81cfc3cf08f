// What the things on the table are called.
import { suitOf, type Card, type Rank } from '../core/cards.js';
import type { Game } from '../games/klondike/engine/game.js';
import {
  columnIndex,
  faceDown,
  faceUp,
  isColumn,
  passesLeft,
  type Pile,
  type Position,
} from '../games/klondike/engine/position.js';
import type { Translator } from '../locales/translator.js';

export const cardName = (t: Translator, card: Card): string =>
  t(`card.${suitOf(card)}`, { rank: t(`rank.${card[0] as Rank}`) });

export const pileName = (t: Translator, pile: Pile): string =>
  isColumn(pile) ? t('pile.column', { number: columnIndex(pile) + 1 }) : t(`pile.${pile}`);

/** A pile with the cards that cannot be heard one by one given as a count. */
export function pileLabel(t: Translator, position: Position, pile: Pile): string {
  const hidden = faceDown(position, pile).length;
  const count = hidden + faceUp(position, pile).length;
  const name = pileName(t, pile);
  if (!count) return t('label.empty', { pile: name });
  if (!isColumn(pile)) return t('label.cards', { pile: name, count });
  return hidden ? t('label.hidden', { pile: name, count: hidden }) : name;
}

/** A face-up card with `count` cards on it. */
export const cardLabel = (t: Translator, card: Card, pile: Pile, count: number): string =>
  t(count ? 'label.covered' : 'label.card', { card: cardName(t, card), pile: pileName(t, pile), count });

/** Empty when passes are unlimited. */
export function passesSentence(t: Translator, { position, rules }: Game): string {
  const count = passesLeft(position, rules);
  return count === Infinity ? '' : count ? t('say.passes', { count }) : t('say.lastPass');
}

/** What pressing the stock would do. */
export function stockLabel(t: Translator, game: Game): string {
  const { stock, waste } = game.position;
  if (stock.length) return t('label.draw', { count: stock.length });
  if (!waste.length) return t('refusal.stock-empty');
  if (!passesLeft(game.position, game.rules)) {
    return `${pileLabel(t, game.position, 's')}. ${t('refusal.no-pass-left')}`;
  }
  return `${t('label.recycle')} ${passesSentence(t, game)}`.trim();
}
