import type { Card } from '../../core/cards.js';
import type { Pile, PileCard } from '../../core/piles.js';
import type { Game } from './engine/game.js';
import { identitiesOf } from './engine/identities.js';
import { runLength } from './engine/moves.js';
import { COLUMNS, RUNS_TO_WIN, type Position } from './engine/position.js';

/** Where the finished runs lie. No move names them. */
export const RUN_PILES = Array.from({ length: RUNS_TO_WIN }, (_, index) => `f${index + 1}`);

const NO_CARDS: Position<number> = {
  stock: [],
  tableau: COLUMNS.map(() => ({ down: [], up: [] })),
  runs: [],
};

export const dealsLeft = ({ stock }: Position<unknown>): number => stock.length / COLUMNS.length;

const hidden = (id: number): PileCard => ({ id, isMovable: false });

export function piles(game: Game | null): Pile[] {
  const identities = game ? identitiesOf(game) : NO_CARDS;
  const faces = (game?.deal.split(' ') ?? []) as Card[];
  const stock: Pile = {
    id: 's',
    kind: 'stock',
    name: { key: 'pile.s' },
    cards: identities.stock.map(hidden),
    count: dealsLeft(identities),
    fanned: 0,
    takesCards: false,
  };
  const runs = RUN_PILES.map((id, index): Pile => {
    // The king goes on top, to show that the run is complete.
    const cards = [...(identities.runs[index] ?? [])]
      .reverse()
      .map((id) => ({ ...hidden(id), face: faces[id] }));
    const name = { key: 'pile.run', number: index + 1 };
    return { id, kind: 'foundation', name, cards, fanned: 0, takesCards: false, isIdle: true };
  });
  const columns = identities.tableau.map(({ down, up }, index): Pile => {
    const firstMovable = up.length - runLength({ up: up.map((id) => faces[id]) });
    const shown = up.map((id, place) => ({
      id,
      face: faces[id],
      isMovable: place >= firstMovable,
      isBlocked: place < firstMovable,
    }));
    const name = { key: 'pile.column', number: index + 1 };
    const cards = [...down.map(hidden), ...shown];
    return { id: COLUMNS[index], kind: 'column', name, cards, fanned: up.length, takesCards: true };
  });
  return [stock, ...runs, ...columns];
}
