// How the piles of a definition look, and what taps and drops on them mean.
import { SUITS, type Rank, type Suit } from '../core/cards.js';
import type { Engine } from '../core/engine.js';
import type { Pile, PileCard, PileKind, PileMark, Spot } from '../core/piles.js';
import { columnLayout } from '../table/column-layout.js';
import { square, stacked } from '../table/layout.js';
import { nextOnTour, stepsRight } from '../table/tours.js';
import type { LegalMove, Variant } from '../variant.js';
import type { GameDefinition, Move, PileGroup } from './definition.js';
import { formatMove, type Game } from './engine.js';
import { idsOfKind } from './piles.js';

const NAME_KEYS: Record<PileKind, string> = {
  stock: 'pile.s',
  waste: 'pile.w',
  foundation: 'pile.foundation',
  column: 'pile.column',
  cell: 'pile.cell',
  place: 'pile.other',
};

/** The cards keep their size until a column shows more cards than a whole suit. */
const LONGEST_COLUMN = 13;

const SAMPLE_SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

const movesOf = (game: Game, pile: string): Move[] =>
  [...game.movesByText.values()].filter(({ from }) => from === pile);

const markOf = (mark: Rank | Suit): PileMark =>
  SUITS.includes(mark as Suit) ? { suit: mark as Suit } : { rank: mark as Rank };

export function pilesOf({ piles: groups, canLift }: GameDefinition, game: Game | null): Pile[] {
  function cardsOf(game: Game, pile: string, kind: PileKind): PileCard[] {
    const cards = game.position.piles[pile];
    const legalCounts = movesOf(game, pile).map(({ count = 1 }) => count);
    return cards.map(({ id, face, isFaceUp }, index) => {
      if (!isFaceUp || kind === 'stock') return { id, isMovable: false };
      const count = cards.length - index;
      const isMovable = legalCounts.includes(count) || (canLift?.(game.position, pile, count) ?? count === 1);
      return { id, face, isMovable };
    });
  }

  function pileOf({ kind, ids, mark, name }: PileGroup, id: string): Pile {
    const cards = game ? cardsOf(game, id, kind) : [];
    const faceUp = cards.length - cards.findLastIndex(({ face }) => !face) - 1;
    const isRefillable = kind === 'stock' && !!game && movesOf(game, id).length > 0;
    return {
      id,
      kind,
      name: { key: name ?? NAME_KEYS[kind], number: (name ? ids : idsOfKind(groups, kind)).indexOf(id) + 1 },
      cards,
      fanned: kind === 'column' ? faceUp : Math.min(faceUp, 1),
      takesCards: kind !== 'stock',
      isIdle: kind === 'place' && !cards.at(-1)?.isMovable,
      mark: isRefillable ? 'refill' : mark && markOf(mark),
    };
  }

  return groups.flatMap((group) => group.ids.map((id) => pileOf(group, id)));
}

/**
 * Whether a move takes the card that it was aimed at off its pile, and leaves the cards below that one. The pile's
 * size would not tell, because a game may fill the gap at once.
 */
export function isPair(game: Game, move: Move): boolean {
  if (!move.to) return false;
  const before = game.position.piles[move.to];
  const after = game.play(formatMove(move)).position.piles[move.to];
  const gone = before.filter((card) => !after.some(({ id }) => id === card.id));
  return gone.length === 1 && gone[0] === before.at(-1);
}

/** A definition does not say whether it has pairs, but a game that has them opens with one in some of these deals. */
export const hasPairs = (engine: Engine<Game>): boolean =>
  SAMPLE_SEEDS.some((seed) => {
    const game = engine.start({ seed });
    return [...game.movesByText.values()].some((move) => isPair(game, move));
  });

export function gesturesOf({ piles: groups }: GameDefinition): Pick<Variant<Game>, 'movesFrom' | 'tap'> {
  const kindOf = (pile: string) => groups.find(({ ids }) => ids.includes(pile))!.kind;
  const columns = idsOfKind(groups, 'column');
  const foundations = idsOfKind(groups, 'foundation');

  function movesOfCard(game: Game, { pile, index }: Spot): (LegalMove & { to: string })[] {
    const lifted = index === undefined ? 0 : game.position.piles[pile].length - index;
    const moves = movesOf(game, pile).filter(({ count = 1 }) => count === lifted);
    // A drop on the wrong foundation still goes to the right one.
    const wrongFoundations = foundations.filter((id) => id !== pile && !moves.some(({ to }) => to === id));
    return moves.map((move) => {
      const removesPair = isPair(game, move);
      return {
        move: formatMove(move),
        to: move.to!,
        standIns: foundations.includes(move.to!) ? wrongFoundations : [],
        isPair: removesPair,
        leavesPlay: removesPair,
      };
    });
  }

  function movesFrom(game: Game, from: Spot): LegalMove[] {
    if (kindOf(from.pile) !== 'stock') return movesOfCard(game, from);
    // A stock move with no single destination deals many cards, or uses up a redeal.
    return movesOf(game, from.pile).map((move) => ({ move: formatMove(move), isWeighty: !move.to }));
  }

  /** A tap tries a foundation, then a pile with cards, then an empty pile, and a cell last. */
  function tap(game: Game, from: Spot, visited: readonly string[]): LegalMove | 'select' | undefined {
    const moves = movesOfCard(game, from);
    if (!moves.length) return undefined;
    // The player chooses the partner of a pair. One stray tap must not take a card off its foundation.
    if (kindOf(from.pile) === 'foundation' || moves.every((move) => move.isPair)) return 'select';
    const orderOf = (to: string) =>
      kindOf(to) === 'foundation' ? 0 : kindOf(to) === 'cell' ? 3 : game.position.piles[to].length ? 1 : 2;
    const stepsTo = (to: string) => (columns.includes(to) ? stepsRight(columns, from.pile, to) : 0);
    const sorted = moves
      .filter((move) => !move.isPair)
      .sort((a, b) => orderOf(a.to) - orderOf(b.to) || stepsTo(a.to) - stepsTo(b.to));
    return nextOnTour(sorted, visited);
  }

  return { movesFrom, tap };
}

/** The default layout. `dealt` is the piles of any deal, which show how many cards start face down. */
export function columnsLayout(groups: readonly PileGroup[], dealt: readonly Pile[]): Variant['layout'] {
  const hidden = dealt.map(({ kind, cards, fanned }) => (kind === 'column' ? cards.length - fanned : 0));
  const plan = {
    columns: idsOfKind(groups, 'column'),
    near: idsOfKind(groups, 'stock', 'waste', 'cell', 'place'),
    far: idsOfKind(groups, 'foundation'),
    longest: { hidden: Math.max(...hidden), shown: LONGEST_COLUMN },
    spreadOf: ({ kind }: Pile) => (kind === 'stock' ? stacked : square),
  };
  return (room, piles, options) => columnLayout(plan, room, piles, options);
}
