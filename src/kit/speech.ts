// What is said about the moves of a definition. It is worked out from where the cards go.
import type { Card } from '../core/cards.js';
import { effectOfLastMove, type Effect, type Pile } from '../core/piles.js';
import type { Hint } from '../core/solver.js';
import type { Translator } from '../locales/translator.js';
import { completeSpeech, sayToColumn } from '../table/game-speech.js';
import { cardList, cardName, pileName } from '../table/names.js';
import { sayWaste, spoken } from '../table/speech.js';
import { sayStockEmpty } from '../table/stock-speech.js';
import type { Speech } from '../variant.js';
import type { GameDefinition } from './definition.js';
import type { Game } from './engine.js';
import { isPair, pilesOf } from './table.js';

type T = Translator<string>;

function sayTo(t: T, pile: Pile, cards: readonly Card[], nameOf = (card: Card) => cardName(t, card)): string {
  const { key, number } = pile.name;
  if (key === 'pile.column') return sayToColumn(t, nameOf(cards[0]), cards.length, number!);
  const card = cardList(t, cards, nameOf);
  return t(key === 'pile.foundation' ? 'say.foundation' : 'say.moved', { card, pile: pileName(t, pile) });
}

/** The kit cannot know why a move is good, so only a press on the stock needs words of its own. */
const sayReason = (t: Translator, { reason }: Hint) =>
  reason === 'draw' ? t('hint.draw') : reason === 'recycle' ? t('label.recycle') : '';

export function speechOf(definition: GameDefinition): Speech<Game> {
  const piles = (game: Game | null) => pilesOf(definition, game);
  const pileAt = (game: Game, pile: string) => piles(game).find(({ id }) => id === pile)!;
  const stockOf = (game: Game) => piles(game).find(({ kind }) => kind === 'stock');
  const keysFrom = (prefix: string) =>
    Object.keys(definition.texts ?? {}).filter((key) => key.startsWith(prefix));

  function stock(t: T, game: Game): string {
    const pile = stockOf(game);
    if (pile?.cards.length) return t('label.draw', { count: pile.cards.length });
    return pile?.mark === 'refill' ? t('label.recycle') : sayStockEmpty(t);
  }

  /** Names only the cards that the player can see before the move. */
  function move(t: T, game: Game, text: string, nameOf?: (card: Card) => string): string {
    const made = game.movesByText.get(text)!;
    const { from, to, count = 1 } = made;
    if (from === stockOf(game)?.id) return '';
    const facesOn = (pile: string) => game.position.piles[pile].map(({ face }) => face);
    const taken = facesOn(from).slice(-count);
    if (isPair(game, made)) return `${cardList(t, [...taken, ...facesOn(to!).slice(-1)], nameOf)}.`;
    return sayTo(t, pileAt(game, to!), taken, nameOf);
  }

  function sayArrivals(t: T, pile: Pile, { moved }: Effect): string | undefined {
    const arrivals = moved.filter(({ to }) => to.pile === pile.id);
    if (!arrivals.length) return undefined;
    if (pile.kind === 'stock') return t('say.recycled');
    // The top card of the waste is announced separately.
    const faces = pile.kind === 'waste' ? [] : arrivals.flatMap(({ face }) => face ?? []);
    return faces.length ? sayTo(t, pile, faces) : undefined;
  }

  function lastMove(t: T, game: Game): string {
    const effect = effectOfLastMove({ piles }, game);
    return spoken(
      ...piles(game).map((pile) => sayArrivals(t, pile, effect)),
      ...effect.turnedUp.map((card) => t('say.flipped', { card: cardName(t, card) })),
      sayWaste(t, { piles }, game.undo(), game),
    );
  }

  return completeSpeech<Game>(
    {
      name: (t: T) => t('game'),
      stock,
      move,
      lastMove,
      refusal(t: T, game, from, to) {
        const { kind, cards } = pileAt(game, from.pile);
        if (kind === 'stock') return cards.length ? t('refusal.no-draw') : sayStockEmpty(t);
        const card = cards[from.index ?? -1];
        if (!card?.face) return t('refusal.no-such-card');
        return to ? t('refusal.no-such-move') : t('refusal.nowhere', { card: cardName(t, card.face) });
      },
      remark: () => '',
      help: (t: T) => ({
        howToPlay: keysFrom('rule.').map((key) => ({ text: t(key), piles: [] })),
        scoring: definition.texts?.['help.scoring'] ? t('help.scoring') : '',
        tips: keysFrom('tip.').map((key) => t(key)),
      }),
    },
    sayReason,
  );
}
