// The piles, gestures and speech of TriPeaks and Golf, where a card goes to the waste if it is one rank
// higher or lower.
import type { Card } from '../../../core/cards.js';
import type { CardGame } from '../../../core/game.js';
import { effectOfLastMove, hiddenCards, shownCards, type Pile, type Spot } from '../../../core/piles.js';
import { streakOf, type Refusal, type Talon } from './moves.js';
import type { SequenceTexts } from '../locales/en.js';
import type { Translator } from '../../../locales/translator.js';
import type { LegalMove, Speech, Variant } from '../../../variant.js';
import type { Setting } from '../figure-layout.js';
import { sayFree, sayFreed } from '../free-cards.js';
import { completeSpeech } from '../../../table/game-speech.js';
import { stacked, type Spread } from '../../../table/layout.js';
import { cardName } from '../../../table/names.js';
import { spoken } from '../../../table/speech.js';

type SequenceGame = CardGame<object, Talon>;
type T = Translator<keyof SequenceTexts | 'say.cleared' | `refusal.${Refusal}`>;

const MAX_CARDS_FANNED = 6;
/** This fan is tighter than usual. It only shows that the streak grows, so its cards need not be readable. */
const FAN_SHARE = 0.8;

export function talonPiles(game: SequenceGame | null): Pile[] {
  const { stock = [], waste = [] } = game?.position ?? {};
  return [
    {
      id: 's',
      kind: 'stock',
      name: { key: 'pile.s' },
      cards: hiddenCards(game, stock),
      fanned: 0,
      takesCards: false,
    },
    {
      id: 'w',
      kind: 'waste',
      name: { key: 'pile.w' },
      cards: shownCards(game, waste),
      fanned: Math.min(waste.length, 1),
      takesCards: true,
      streak: game ? streakOf(game) : 0,
    },
  ];
}

/**
 * The waste fans out the cards of the streak. The fan always opens to the right, so that the ranks stay
 * visible.
 */
export function talonSpread({ kind, cards, streak = 0 }: Pile, { fan, side }: Setting): Spread {
  if (kind === 'stock') return stacked;
  const covered = Math.min(streak, MAX_CARDS_FANNED - 1);
  return (index) => {
    const place = Math.max(0, index - (cards.length - 1 - covered));
    return { x: (place - (side < 0 ? covered : 0)) * fan * FAN_SHARE, y: 0 };
  };
}

interface Parts<Game extends SequenceGame> {
  readonly piles: (game: Game | null) => Pile[];
  /** Why the top card of a pile cannot go to the waste. */
  readonly refusalOf: (game: Game, pile: string) => Refusal | null;
  readonly help: Speech<Game>['help'];
  readonly summary?: Speech<Game>['summary'];
}

export function sequenceTable<Game extends SequenceGame>({
  piles,
  refusalOf,
  help,
  summary,
}: Parts<Game>): Pick<Variant<Game>, 'isQuick' | 'idleSettings' | 'piles' | 'movesFrom' | 'tap' | 'speech'> {
  const cardsOf = (game: Game, pile: string) => piles(game).find(({ id }) => id === pile)!.cards;

  function objectionTo(game: Game, { pile, index }: Spot, to = 'w'): Refusal | null {
    if (pile === 's') return refusalOf(game, pile);
    const card = cardsOf(game, pile)[index ?? -1];
    if (!card || pile === 'w') return 'no-such-card';
    if (!card.isMovable) return 'covered';
    return to === 'w' ? refusalOf(game, pile) : 'no-such-move';
  }

  function movesFrom(game: Game, from: Spot): LegalMove[] {
    if (objectionTo(game, from)) return [];
    return [from.pile === 's' ? { move: 'd' } : { move: `${from.pile}w`, to: 'w', leavesPlay: true }];
  }

  function move(t: T, game: Game, text: string, nameOf = (card: Card) => cardName(t, card)): string {
    return text === 'd' ? '' : t('say.played', { card: nameOf(game.play(text).position.waste.at(-1)!) });
  }

  function lastMove(t: T, game: Game): string {
    const { stock, waste } = game.position;
    const card = cardName(t, waste.at(-1)!);
    if (game.lastMove === 'd')
      return spoken(t('say.drew', { card }), !stock.length && t('refusal.stock-empty'));
    const { streak, isClearing } = effectOfLastMove({ piles }, game);
    return spoken(
      t('say.played', { card }),
      sayFreed(t, piles(game.undo()), piles(game)),
      isClearing && t('say.cleared'),
      streak > 1 && t('say.streak', { count: streak }),
    );
  }

  const sayWaste = (t: T, { position }: Game) =>
    t('say.waste', { card: cardName(t, position.waste.at(-1)!) });

  return {
    isQuick: true,
    idleSettings: ['stockRow'],
    piles,
    movesFrom,
    tap: (game, from) => movesFrom(game, from)[0],
    speech: completeSpeech<Game>({
      stock: (t: T, { position: { stock } }) =>
        stock.length ? t('label.draw', { count: stock.length }) : t('refusal.stock-empty'),
      move,
      lastMove,
      refusal: (t: T, game, from, to) => t(`refusal.${objectionTo(game, from, to)!}`),
      opening: (t: T, game) => spoken(sayWaste(t, game), sayFree(t, piles(game))),
      remark: (t: T, game) => (streakOf(game) > 1 ? t('say.streak', { count: streakOf(game) }) : ''),
      help,
      summary,
    }),
  };
}
