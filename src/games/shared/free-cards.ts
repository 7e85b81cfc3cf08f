// Announces the free cards in Pyramid, TriPeaks and Golf.
import type { Card } from '../../core/cards.js';
import type { Pile } from '../../core/piles.js';
import type { QuickTexts } from './locales/en.js';
import type { Translator } from '../../locales/translator.js';
import { cardList } from '../../table/names.js';

type T = Translator<keyof QuickTexts>;

/** The free cards of the tableau. The stock and the waste do not count. */
const freeIn = (piles: readonly Pile[]): Card[] =>
  piles
    .filter(({ kind }) => kind === 'place' || kind === 'column')
    .flatMap(({ cards }) => cards.flatMap(({ face, isMovable }) => (isMovable ? face! : [])));

export function sayFree(t: T, piles: readonly Pile[]): string {
  const free = freeIn(piles);
  return free.length ? t('say.free', { cards: cardList(t, free) }) : '';
}

export function sayFreed(t: T, before: readonly Pile[], after: readonly Pile[]): string {
  const old = freeIn(before);
  const freed = freeIn(after).filter((card) => !old.includes(card));
  return freed.length ? t('say.freed', { cards: cardList(t, freed) }) : '';
}
