import { gamesUnder, rulesKeysIn, statsOf, type Entry, type KindUnder, type Results } from './results.js';

const BESTS = ['bestScore', 'bestTimeMs', 'fewestMoves'] as const;

/** How a win compares with the games before it. */
export interface Comparison {
  /** Set if this is the player's first win of all, or their first under these rules. */
  readonly first: 'ever' | 'underRules' | undefined;
  readonly beaten: readonly (typeof BESTS)[number][];
  /** The best earlier game of the same deal: the fastest win, or else a loss. */
  readonly earlier: Entry | undefined;
  /** This win was faster than that earlier win. */
  readonly isFasterReplay: boolean;
}

/** This depends only on the results, so it is the same after a reload. Undefined unless the game is a counted win. */
export function compareWin(results: Results, id: string, kindUnder: KindUnder): Comparison | undefined {
  const index = results.games.findIndex((entry) => entry.id === id);
  const win = results.games[index] as Entry | undefined;
  if (win?.result !== 'won' || win.isSetUp) return undefined;
  const upTo = (end: number): Results => ({ ...results, games: results.games.slice(0, end) });
  const [before, after] = [index, index + 1].map((end) => statsOf(upTo(end), win.rules, kindUnder));
  const replays = gamesUnder(upTo(index).games, win.rules).filter(({ deal }) => deal === win.deal);
  const wins = replays.filter(({ result }) => result === 'won').sort((a, b) => a.timeMs - b.timeMs);
  const hadWon = rulesKeysIn(results).some((key) => statsOf(upTo(index), key, kindUnder).won);
  return {
    first: !hadWon ? 'ever' : before.won ? undefined : 'underRules',
    beaten: BESTS.filter((best) => before[best] !== null && before[best] !== after[best]),
    earlier: wins[0] ?? replays[0],
    isFasterReplay: wins.length > 0 && win.timeMs < wins[0].timeMs,
  };
}
