// The hint of a game that has no solver: the first move of the shortest way to make progress.
import type { Work } from '../core/slices.js';
import type { Hint } from '../core/solver.js';
import type { GameDefinition, PileGroup, PlayingCard } from './definition.js';
import type { Game } from './engine.js';
import { idsOfKind } from './piles.js';

const MAX_POSITIONS = 1000;

/** Two games with the same key have the same cards in the same places. */
const keyOf = ({ position }: Game): string =>
  Object.values(position.piles)
    .map((cards) => cards.map(({ id, isFaceUp }) => (isFaceUp ? id : `-${id}`)).join())
    .join(' ');

/** The cards of a pile that the player has not seen. Those in a waste or a foundation were seen on their way there. */
function unseen(kind: PileGroup['kind'], cards: readonly PlayingCard[]): readonly PlayingCard[] {
  if (kind === 'stock') return cards;
  const showsOnlyTop = kind === 'cell' || kind === 'place';
  return cards.filter((card) => !card.isFaceUp || (showsOnlyTop && card !== cards.at(-1)));
}

export function hintFor({ piles: groups }: GameDefinition, game: Game, move: string): Hint {
  const [stock] = idsOfKind(groups, 'stock');
  if (game.movesByText.get(move)!.from !== stock) return { move, reason: 'move' };
  return { move, reason: game.position.piles[stock].length ? 'draw' : 'recycle' };
}

/**
 * The search stops at any move that reveals a card, and never presses the stock, so it uses no hidden card. It
 * avoids the positions that the game has been in, so following the hints cannot go round in a circle.
 */
export function* plainHint(definition: GameDefinition, game: Game): Work<Hint | null> {
  const [stock] = idsOfKind(definition.piles, 'stock');
  const countOn = (ids: readonly string[], { position }: Game) =>
    ids.flatMap((id) => position.piles[id]).length;
  const foundations = idsOfKind(definition.piles, 'foundation');
  const wastes = idsOfKind(definition.piles, 'waste');
  const hiddenIn = ({ position }: Game) =>
    definition.piles.flatMap(({ kind, ids }) => ids.flatMap((id) => unseen(kind, position.piles[id]))).length;

  const now = { hidden: hiddenIn(game), home: countOn(foundations, game), waste: countOn(wastes, game) };
  const isProgress = (after: Game) =>
    hiddenIn(after) < now.hidden ||
    countOn(foundations, after) > now.home ||
    countOn(wastes, after) !== now.waste ||
    definition.isWon(after.position);

  const seen = new Set([keyOf(game)]);
  for (let earlier = game; earlier.moveCount; yield 1) {
    earlier = earlier.undo();
    seen.add(keyOf(earlier));
  }
  const press = game.legalMoves().find((move) => game.movesByText.get(move)!.from === stock);
  const isPressNew = press && !seen.has(keyOf(game.play(press)));

  const queue: { current: Game; firstMove?: string }[] = [{ current: game }];
  for (const { current, firstMove } of queue) {
    for (const [move, { from }] of current.movesByText) {
      if (from === stock) continue;
      const next = current.play(move);
      const key = keyOf(next);
      yield 1;
      if (seen.has(key)) continue;
      if (isProgress(next)) return hintFor(definition, game, firstMove ?? move);
      seen.add(key);
      queue.push({ current: next, firstMove: firstMove ?? move });
    }
    if (queue.length > MAX_POSITIONS) break;
  }
  return isPressNew ? hintFor(definition, game, press) : null;
}
