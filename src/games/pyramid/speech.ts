// What is said of Pyramid's moves and rules.
import type { Card } from '../../core/cards.js';
import { effectOfLastMove } from '../../core/piles.js';
import type { Translator } from '../../locales/translator.js';
import { sayFree, sayFreed } from '../shared/free-cards.js';
import { completeSpeech } from '../../table/game-speech.js';
import { cardList, cardName } from '../../table/names.js';
import { spoken } from '../../table/speech.js';
import { namePasses, sayPasses, sayStock } from '../../table/stock-speech.js';
import type { Game } from './engine/game.js';
import { cardsRemoved, isRemoval, parseMove, RECYCLE } from './engine/moves.js';
import { cardAt } from './engine/position.js';
import { objectionTo } from './gestures.js';
import { help } from './help.js';
import type { OwnTexts } from './locales/en.js';
import { piles } from './piles.js';

type T = Translator<keyof OwnTexts>;

/**
 * Announces the face-up cards of the stock and the waste, except for cards that already showed in `before`.
 */
function sayOpen(t: T, { position }: Game, before?: Game): string {
  const sentences = (['s', 'w'] as const).map((pile) => {
    const card = cardAt(position, pile);
    const isNew = card && (!before || card !== cardAt(before.position, pile));
    return isNew && t(pile === 's' ? 'say.stock' : 'say.waste', { card: cardName(t, card) });
  });
  return spoken(...sentences);
}

/** Empty for a draw or a recycle. */
function move(t: T, { position }: Game, text: string, nameOf?: (card: Card) => string): string {
  const made = parseMove(text)!;
  return isRemoval(made) ? t('say.remove', { cards: cardList(t, cardsRemoved(position, made), nameOf) }) : '';
}

function lastMove(t: T, game: Game): string {
  const before = game.undo();
  const made = parseMove(game.lastMove)!;
  return spoken(
    isRemoval(made) && t('say.removed', { cards: cardList(t, cardsRemoved(before.position, made)) }),
    made === RECYCLE && spoken(t('say.recycled'), sayPasses(t, game)),
    sayFreed(t, piles(before), piles(game)),
    effectOfLastMove({ piles }, game).isClearing && t('say.cleared'),
    sayOpen(t, game, before),
  );
}

export const speech = completeSpeech<Game>({
  stock: sayStock,
  move,
  lastMove,
  refusal: (t: T, game, from, to) => t(`refusal.${objectionTo(game, from, to)}`),
  opening: (t: T, game) => spoken(sayFree(t, piles(game)), sayOpen(t, game)),
  remark: sayPasses,
  help,
  summary: (t, { passes }) => [namePasses(t, passes)],
});
