// Speech that the games share. Each game has its own texts under these keys.
import type { Card } from '../core/cards.js';
import type { CardGame } from '../core/game.js';
import type { Hint } from '../core/solver.js';
import type { Translator } from '../locales/translator.js';
import type { Speech } from '../variant.js';
import { cardName } from './names.js';

type T = Translator<'game' | 'game.short' | `hint.${string}`>;

type OwnSpeech<Game extends CardGame> = Omit<Speech<Game>, 'title' | 'name' | 'hintReason'> &
  Partial<Pick<Speech<Game>, 'name'>>;

const sayOwnReason = (t: T, { reason, card }: Hint, nameOf: (card: Card) => string) =>
  t(`hint.${reason}`, card && { card: nameOf(card) });

/** Fills in the shared parts of a game's speech. */
export const completeSpeech = <Game extends CardGame>(
  own: OwnSpeech<Game>,
  sayReason = sayOwnReason,
): Speech<Game> => ({
  title: (t: T) => t('game'),
  name: (t: T) => t('game.short'),
  ...own,
  hintReason: (t: T, hint, nameOf = (card) => cardName(t, card)) => sayReason(t, hint, nameOf),
});

/** Describes moving a run of `count` cards, which begins with `card`, to column `number`. */
export const sayToColumn = (t: Translator, card: string, count: number, number: number): string =>
  t(count > 1 ? 'say.run' : 'say.column', { card, count: count - 1, number });
