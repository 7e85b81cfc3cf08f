import { gamesUnder, statsOf, withEntry, type Entry, type IsMoney, type Results } from './results.js';

const BESTS = ['bestScore', 'bestTimeMs', 'fewestMoves'] as const;

/** How a win compares with the games before it. */
export interface Comparison {
  readonly beaten: readonly (typeof BESTS)[number][];
  /** The best earlier game of the same deal: the fastest win, or else a loss. */
  readonly earlier: Entry | undefined;
}

export function compareWin(results: Results, win: Entry, isMoney: IsMoney): Comparison {
  const before = statsOf(results, win.rules, isMoney);
  const after = statsOf(withEntry(results, win, isMoney), win.rules, isMoney);
  const replays = gamesUnder(results, win.rules).filter(({ id, deal }) => deal === win.deal && id !== win.id);
  const wins = replays.filter(({ result }) => result === 'won').sort((a, b) => a.timeMs - b.timeMs);
  return {
    beaten: BESTS.filter((best) => before[best] !== null && before[best] !== after[best]),
    earlier: wins[0] ?? replays[0],
  };
}
