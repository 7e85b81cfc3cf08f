// Simulated players for the benchmark of challenges. They share no code with the solvers, read no hidden card and never
// undo. Each returns the moves that it would make, best first, and is told the rank that the goal asks for, if any.

const rank = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;
const isStock = (move) => move === 'd' || move === 'r';

function read(move) {
  const [, from, to, count = 1] = /^([a-z][\dCDHS]*)([a-z][\dCDHS]*)?(?::(\d+))?$/.exec(move);
  return { from, to, count: Number(count), source: from.slice(1) - 1, target: to?.slice(1) - 1 };
}

/** Drops the moves that have no value, and keeps the order of equal ones. */
const bestFirst = (moves, valueOf) =>
  moves
    .map((move) => [move, valueOf(move)])
    .filter(([, value]) => value !== undefined)
    .sort((a, b) => b[1] - a[1])
    .map(([move]) => move);

/** Fixed priorities: to a foundation, turn up a card, play from the waste, empty a column, and then draw. */
const klondike = ({ position: { tableau } }, moves) =>
  bestFirst(moves, (move) => {
    const { from, to, count, source } = read(move);
    if (isStock(move)) return 0;
    if (from[0] === 'f') return undefined;
    if (to[0] === 'f') return 4;
    if (from === 'w') return 2;
    const { down, up } = tableau[source];
    if (count < up.length) return undefined;
    return down.length ? 3 : rank(up[0]) < 13 ? 1 : undefined;
  });

/** Looks two moves ahead, for more cards on the foundations, fewer cards on the next ones, and more free room. */
function freecell(game, moves, wanted = 13) {
  function valueOf({ position: { foundations, tableau, cells } }) {
    const home = Object.values(foundations).reduce((sum, { length }) => sum + Math.min(length, wanted), 0);
    const room = cells.filter((card) => !card).length + tableau.filter(({ length }) => !length).length;
    let burden = 0;
    for (const column of tableau) {
      for (const [index, card] of column.entries()) {
        const wait = rank(card) - foundations[card[1]].length;
        if (rank(card) <= wanted && wait <= 3) burden += (column.length - index) / wait;
      }
    }
    const nextCards = Object.values(foundations).filter(({ length }) => length < wanted).length;
    return 8 * home + 1.5 * room - burden - nextCards;
  }
  return bestFirst(moves, (move) => {
    const next = game.play(move);
    const later = next.legalMoves().map((second) => valueOf(next.play(second)));
    return valueOf(next) / 2 + Math.max(valueOf(next), ...later);
  });
}

/** Makes the longest run of a suit, or else builds on any suit from the highest card down, or else fills a gap, and then deals. */
const spider = ({ position: { tableau, stock } }, moves) =>
  bestFirst(moves, (move) => {
    if (move === 'd') return 1;
    const { count, source, target } = read(move);
    const { down, up } = tableau[source];
    const [card, under, base] = [up.at(-count), up.at(-count - 1), tableau[target].up.at(-1)];
    const isInOrder = under && rank(under) === rank(card) + 1;
    if (!base) return !isInOrder && (under || down.length) ? 2 : stock.length && under ? 0 : undefined;
    if (isInOrder && (under[1] === card[1] || base[1] !== card[1])) return undefined;
    if (base[1] !== card[1]) return 10 + rank(card);
    const cards = tableau[target].up;
    const start = cards.findLastIndex(
      (other, index) => other[1] !== base[1] || rank(other) - rank(base) !== cards.length - 1 - index,
    );
    return 30 + count + cards.length - start + rank(card) / 2;
  });

/** Takes as many cards from the pyramid as it can, the rank of the goal first, and otherwise draws. */
const pyramid = ({ position: { places } }, moves, wanted) =>
  bestFirst(moves, (move) => {
    const cards = [...move.matchAll(/p(\d+)/g)].map(([, place]) => places[place - 1]);
    return isStock(move) ? 0 : 1 + cards.length + 2 * cards.filter((card) => rank(card) === wanted).length;
  });

/** The most cards that can follow a card, up to `depth`, from piles of which only the given cards are known. */
function chainAfter(card, piles, wraps, depth) {
  const lengths = piles.map((pile, index) => {
    const gap = pile.length && Math.abs(rank(pile.at(-1)) - rank(card));
    if (!depth || !(gap === 1 || (wraps && gap === 12))) return 0;
    return 1 + chainAfter(pile.at(-1), piles.with(index, pile.slice(0, -1)), wraps, depth - 1);
  });
  return Math.max(0, ...lengths);
}

/** Plays the card that starts the longest streak, three cards ahead, and draws only when it must. */
const playsForStreaks = (piles, wraps, moves, wanted) =>
  bestFirst(moves, (move) => {
    if (move === 'd') return 0;
    const { source } = read(move);
    const pile = piles[source];
    const forGoal = pile.some((card) => rank(card) === wanted) ? 1.5 : 0;
    return 1 + forGoal + chainAfter(pile.at(-1), piles.with(source, pile.slice(0, -1)), wraps, 2);
  });

const golf = ({ position, rules }, moves, wanted) =>
  playsForStreaks(position.tableau, rules.wrap, moves, wanted);

/** For each place in the upper three rows, the left one of the two places that cover it. */
const COVERS = [3, 5, 7, 9, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26];

function tripeaks({ position: { places } }, moves, wanted) {
  const isFaceUp = (place) => !places[COVERS[place]] && !places[COVERS[place] + 1];
  const piles = places.map((card, place) => (card && isFaceUp(place) ? [card] : []));
  return playsForStreaks(piles, true, moves, wanted);
}

export const PLAYERS = { klondike, freecell, spider, pyramid, tripeaks, golf };

/** Plays a challenge once. One time in twenty, the player takes its second choice. It never repeats a position. */
export function meetsChallenge(player, { Game, goalStatus }, options, random) {
  const wanted = options.goal.startsWith('rank:') ? rank(options.goal.slice(5)) : undefined;
  let game = Game.start(options);
  const seen = new Set();
  const isNew = (next) => !seen.has(JSON.stringify(next.position));
  while (game && goalStatus(game, options) === 'open') {
    seen.add(JSON.stringify(game.position));
    const shuffled = game
      .legalMoves()
      .map((move) => [random(1000), move])
      .sort(([a], [b]) => a - b);
    const moves = player(
      game,
      shuffled.map(([, move]) => move),
      wanted,
    );
    if (moves.length > 1 && !random(20)) moves.unshift(...moves.splice(1, 1));
    const move = moves.find((candidate) => isNew(game.play(candidate)));
    game = move && game.play(move);
  }
  return !!game && goalStatus(game, options) === 'met';
}
