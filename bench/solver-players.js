// Simulated players that check the grades. They share no code with the grader's player: they use the
// public `Game` and have other priorities. None reads a hidden card or takes a move back.

const RANKS = 'A23456789TJQK';
const rankOf = (card) => RANKS.indexOf(card[0]) + 1;
export const isWon = ({ position }) =>
  Object.values(position.foundations).every((pile) => pile.length === 13);

/** What a move does, as a player would put it. Null for a move that gains nothing. */
function describe({ tableau, waste, foundations }, move) {
  const [, from, to, count = 1] = /^(w|t\d)(t\d|f.)(?::(\d+))?$/.exec(move) ?? [];
  if (!from) return null;
  const goesHome = to[0] === 'f';
  if (from === 'w') return { move, kind: goesHome ? 'home' : 'build', card: waste.at(-1), hidden: 0 };

  const { down, up } = tableau[from[1] - 1];
  const card = up.at(-count);
  const beneath = up.at(-count - 1);
  const as = (kind) => ({ move, kind, card, hidden: down.length });
  if (!beneath && down.length) return as('turn');
  if (goesHome) return as('home');
  if (!beneath) return card[0] === 'K' ? null : as('clear');
  return foundations[beneath[1]].length === rankOf(beneath) - 1 ? as('free') : null;
}

const firstOf = (kinds, options) =>
  kinds.map((kind) => options.find((option) => option.kind === kind)).find(Boolean);

/** `choose` gives one of the options, or nothing to turn the stock. `patience` is in passes with no move. */
export const PLAYERS = {
  /** Notices nine moves in ten, and likes turning cards. */
  casual: {
    patience: 2,
    choose(options, { random }) {
      const noticed = options.filter(() => random(10) > 0);
      return firstOf(['turn', 'home', 'build', 'clear'], noticed);
    },
  },

  /** Sends up all that it can, plays the waste before the columns, and draws too soon one turn in ten. */
  hasty: {
    patience: 2,
    choose(options, { random }) {
      if (random(10) === 0) return undefined;
      const fromTheRight = options.toReversed();
      const toFoundation = fromTheRight.find(({ move }) => move.includes('f'));
      return toFoundation ?? firstOf(['build', 'turn', 'clear'], fromTheRight);
    },
  },

  /** Has no priorities, and overlooks one move in five. */
  aimless: {
    patience: 3,
    choose(options, { random }) {
      const noticed = options.filter(({ kind }) => kind !== 'free' && random(5) > 0);
      return noticed[random(noticed.length)];
    },
  },

  /** Misses nothing, works on the biggest column, holds cards back, and clears a column only for a king. */
  careful: {
    patience: 2,
    choose(options, { position: { tableau, waste, foundations }, isStuck }) {
      const lowest = Math.min(...Object.values(foundations).map((pile) => pile.length));
      const waiting = [waste.at(-1), ...tableau.filter(({ down }) => down.length).map(({ up }) => up[0])];
      const kingWaits = waiting.some((card) => card?.[0] === 'K');
      const isWise = ({ kind, card }) => {
        if (kind === 'clear') return kingWaits;
        return kind === 'home' ? rankOf(card) <= lowest + 3 : kind !== 'free';
      };
      const wise = options.filter(isWise).sort((a, b) => b.hidden - a.hidden);
      const choice = firstOf(['turn', 'home', 'clear', 'build'], wise);
      return choice ?? (isStuck ? firstOf(['home', 'free'], options) : undefined);
    },
  },
};

/** The game once the player has won it or given up. */
export function playOut({ choose, patience }, game, random) {
  let idlePasses = 0;
  let hasMoved = false;
  while (!isWon(game)) {
    const { position } = game;
    const moves = game.legalMoves();
    const options = moves.map((move) => describe(position, move)).filter(Boolean);
    const choice = choose(options, { position, random, isStuck: idlePasses > 0 });
    if (choice) {
      game = game.play(choice.move);
      hasMoved = true;
    } else if (moves.includes('d')) {
      game = game.play('d');
    } else {
      idlePasses = hasMoved ? 0 : idlePasses + 1;
      hasMoved = false;
      if (idlePasses === patience) break;
      if (moves.includes('r')) game = game.play('r');
    }
  }
  return game;
}
