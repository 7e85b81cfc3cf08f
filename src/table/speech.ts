// What a screen reader hears. Whole sentences are set side by side; none is put together from parts.
import type { Card } from '../core/cards.js';
import type { CardGame } from '../core/game.js';
import type { Pile } from '../core/piles.js';
import type { Hint } from '../core/solver.js';
import type { Translator } from '../locales/translator.js';
import type { Review } from '../session/advisor.js';
import type { Round } from '../session/round.js';
import type { Speech, Variant } from '../variant.js';
import { cardName, pileLabel } from './names.js';

export const spoken = (...sentences: (string | false | null | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

/** A series of automatic moves in one sentence, and then the cards that they turned up. */
export const sayAutomatic = (t: Translator, count: number, turnedUp: readonly Card[]): string =>
  spoken(
    t('say.automatic', { count }),
    ...turnedUp.map((card) => t('say.flipped', { card: cardName(t, card) })),
  );

/** Why the hinted move is good. */
export const hintReason = (t: Translator, speech: Speech, hint: Hint | null): string =>
  hint ? speech.hintReason(t, hint) : t('hint.none');

/** The hinted move, which others see lit up, and why. */
export const sayHint = (t: Translator, speech: Speech, game: CardGame, hint: Hint | null): string =>
  spoken(hint && speech.move(t, game, hint.move), hintReason(t, speech, hint));

/** Whether the deal could have been won. */
export const sayReview = (t: Translator, game: CardGame, review: Review): string =>
  typeof review === 'number' ? t('lose.winnable', { count: game.moveCount - review }) : t(`lose.${review}`);

/** All that a sighted player sees, in table order. */
export function readTable(t: Translator, variant: Variant, game: CardGame): string {
  const { speech } = variant;
  const list = new Intl.ListFormat(t.language);
  function readPile(pile: Pile) {
    const label = pileLabel(t, pile);
    const inView = pile.cards.slice(pile.cards.length - pile.fanned).flatMap(({ face }) => face ?? []);
    // A column is read as it is built, and a fan from the card that can be played.
    if (pile.kind !== 'column') inView.reverse();
    const cards = list.format(inView.map((card) => cardName(t, card)));
    return cards ? t('say.pile', { pile: label, cards }) : `${label}.`;
  }
  return spoken(...variant.piles(game).map(readPile), speech.remark(t, game));
}

/** The line that goes with a shared link: the result to beat, when there is one. */
export function challenge(t: Translator, speech: Speech, { isWon, game, elapsedMs, score }: Round): string {
  if (!isWon) return speech.challenge(t);
  const result = speech.challenge(t, { time: t.duration(elapsedMs), count: game.moveCount });
  return spoken(result, score !== null && t('share.score', { score }));
}
