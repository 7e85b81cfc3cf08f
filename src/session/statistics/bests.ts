import { gamesUnder, statsOf, withEntry, type Entry, type Ledger } from './results.js';

const BESTS = ['bestScore', 'bestTimeMs', 'fewestMoves'] as const;

/** How a win compares with the games before it. */
export interface Feats {
  readonly beaten: readonly (typeof BESTS)[number][];
  /** The best earlier game of the same deal: the fastest win, or else a loss. */
  readonly earlier: Entry | undefined;
}

export function featsOf(ledger: Ledger, win: Entry): Feats {
  const before = statsOf(ledger, win.rules);
  const after = statsOf(withEntry(ledger, win), win.rules);
  const replays = gamesUnder(ledger, win.rules).filter(({ id, deal }) => deal === win.deal && id !== win.id);
  const wins = replays.filter(({ result }) => result === 'won').sort((a, b) => a.timeMs - b.timeMs);
  return {
    beaten: BESTS.filter((best) => before[best] !== null && before[best] !== after[best]),
    earlier: wins[0] ?? replays[0],
  };
}
