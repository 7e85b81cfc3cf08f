// What the things on the table are called.
import { suitOf, type Card, type Rank } from '../core/cards.js';
import type { Pile } from '../core/piles.js';
import type { TextKey } from '../locales/texts.js';
import type { Translator } from '../locales/translator.js';

export const cardName = (t: Translator, card: Card): string =>
  t(`card.${suitOf(card)}`, { rank: t(`rank.${card[0] as Rank}`) });

const SUIT_SIGNS = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** As it is printed on the card, in every language: `10♥`. */
export const cardSign = (card: Card): string => card[0].replace('T', '10') + SUIT_SIGNS[suitOf(card)];

export const pileName = (t: Translator, { name: { key, ...numbers } }: Pile): string =>
  t(key as TextKey, numbers);

export const cardList = (
  t: Translator,
  cards: readonly Card[],
  nameOf = (card: Card) => cardName(t, card),
): string => t.list(cards.map(nameOf));

/**
 * The accessible label of a pile. It gives a count for the cards that a screen reader cannot visit one by
 * one.
 */
export function pileLabel(t: Translator, pile: Pile): string {
  const { kind, cards } = pile;
  const name = pileName(t, pile);
  if (!cards.length) return t('label.empty', { pile: name });
  if (kind === 'stock' || kind === 'waste' || kind === 'foundation')
    return t('label.cards', { pile: name, count: cards.length });
  const hidden = cards.filter(({ face }) => !face).length;
  return hidden ? t('label.hidden', { pile: name, count: hidden }) : name;
}

/** The accessible label of a face-up card that has `count` cards on it. */
export const cardLabel = (t: Translator, card: Card, pile: Pile, count: number): string =>
  t(count ? 'label.covered' : 'label.card', { card: cardName(t, card), pile: pileName(t, pile), count });
