// Yukon solitaire, written with the kit alone. docs/custom-games.md explains it.
import { defineGame, faceDown, pileIds, type Move, type PlayingCard, type Position } from 'klondike-game/kit';

const ACE = 1;
const KING = 13;

const FOUNDATIONS = pileIds('f', 4);
const COLUMNS = pileIds('t', 7);

/** The first column gets one card. Each later column gets five face-up cards, on one more face-down card. */
function deal(cards: readonly PlayingCard[]): Position {
  const rest = [...cards];
  const piles: Record<string, PlayingCard[]> = {};
  for (const [index, column] of COLUMNS.entries()) {
    piles[column] = [...faceDown(rest.splice(0, index)), ...rest.splice(0, index === 0 ? 1 : 5)];
  }
  return { piles };
}

function fitsFoundation(card: PlayingCard, top: PlayingCard | undefined): boolean {
  return top ? card.suit === top.suit && card.rank === top.rank + 1 : card.rank === ACE;
}

function fitsColumn(card: PlayingCard, top: PlayingCard | undefined): boolean {
  return top ? card.isRed !== top.isRed && card.rank === top.rank - 1 : card.rank === KING;
}

/** Any face-up card can move to another column. It takes the cards on it along, whatever their order. */
function moves({ piles }: Position): Move[] {
  const legal: Move[] = [];
  for (const from of COLUMNS) {
    for (const [index, card] of piles[from].entries()) {
      if (!card.isFaceUp) continue;
      const count = piles[from].length - index;
      const isSettledKing = card.rank === KING && index === 0;
      const targets = [
        ...FOUNDATIONS.filter((to) => count === 1 && fitsFoundation(card, piles[to].at(-1))),
        ...COLUMNS.filter((to) => to !== from && !isSettledKing && fitsColumn(card, piles[to].at(-1))),
      ];
      legal.push(...targets.map((to) => ({ from, to, count })));
    }
  }
  return legal;
}

export const yukon = defineGame({
  name: 'yukon',
  piles: [
    { kind: 'foundation', ids: FOUNDATIONS, mark: 'A' },
    { kind: 'column', ids: COLUMNS, mark: 'K' },
  ],
  deal,
  moves,
  canLift: (_position, pile) => COLUMNS.includes(pile),
  isWon: ({ piles }) => COLUMNS.every((column) => piles[column].length === 0),
  texts: {
    'rule.goal': 'Move every card to the foundations, by suit from ace to king.',
    'rule.columns': 'Build the columns downwards in alternating colours. Only a king fills an empty column.',
    'rule.groups':
      'You can move any face-up card. The cards on it come along, even if they are out of order.',
    'tip.hidden': 'Turn up the hidden cards as early as you can.',
  },
});

yukon.register();
