import { featsOf, type Feats } from './bests.js';
import { entryOf, isOpen, withEntry, withWin } from './results.js';
import type { Memory } from '../storage/store.js';
import type { Round } from '../round.js';

/** Counts a round that has had a move, unless it was set up or has been won before. */
export function countOpen(memory: Memory, round: Round): void {
  if (round.setupMoves) return;
  memory.updateLedger((ledger) =>
    ledger.wonIds.includes(round.id) ? ledger : withEntry(ledger, entryOf(round, 'open')),
  );
}

/** Only a round that was counted, and is not yet over, can become a loss. */
export function countLoss(memory: Memory, round: Round): void {
  memory.updateLedger((ledger) =>
    isOpen(ledger, round.id) ? withEntry(ledger, entryOf(round, 'lost')) : ledger,
  );
}

/** Null when a round with this id was won before. */
export function countWin(memory: Memory, round: Round): Feats | null {
  let feats: Feats | null = null;
  memory.updateLedger((ledger) => {
    if (ledger.wonIds.includes(round.id)) return ledger;
    const entry = entryOf(round, 'won');
    feats = round.setupMoves ? { beaten: [], earlier: undefined } : featsOf(ledger, entry);
    return withWin(round.setupMoves ? ledger : withEntry(ledger, entry), round.id, round.day);
  });
  return feats;
}
