// Speech that the games share. Each game has its own texts under these keys.
import type { Card } from '../core/cards.js';
import type { CardGame } from '../core/game.js';
import type { Hint } from '../core/solver.js';
import type { Translator } from '../locales/translator.js';
import type { Speech } from '../variant.js';
import { cardName, cardSign } from './names.js';
import { spoken } from './speech.js';

type T = Translator<'game' | `hint.${string}`>;

type OwnSpeech<Game extends CardGame> = Omit<Speech<Game>, 'title' | 'hintReason' | 'advice'>;

const sayOwnReason = (t: T, { reason, card }: Hint, nameOf: (card: Card) => string) =>
  t(`hint.${reason}`, card && { card: nameOf(card) });

/**
 * Fills in the shared parts of a game's speech. A written hint is like a spoken hint: the move, then the
 * reason.
 */
export const completeSpeech = <Game extends CardGame>(
  own: OwnSpeech<Game>,
  sayReason = sayOwnReason,
): Speech<Game> => ({
  ...own,
  title: (t: T) => t('game'),
  hintReason: (t: T, hint) => sayReason(t, hint, (card) => cardName(t, card)),
  advice: (t: T, game, hint) => spoken(own.move(t, game, hint.move, cardSign), sayReason(t, hint, cardSign)),
});

/** Describes moving a run of `count` cards, which begins with `card`, to column `number`. */
export const sayToColumn = (t: Translator, card: string, count: number, number: number): string =>
  t(count > 1 ? 'say.run' : 'say.column', { card, count: count - 1, number });
