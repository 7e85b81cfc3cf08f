import type { Ledger } from '../statistics/results.js';
import type { SavedRound } from '../round.js';
import type { Choices } from '../settings.js';

export interface SavedTable {
  /** The page's rules and first deal when it was saved. */
  readonly page: string;
  readonly round: SavedRound;
  readonly displaced: SavedRound | null;
}

interface SavedGames {
  /** Latest first. Pages that share a key but not their rules have one each. */
  readonly tables: readonly SavedTable[];
  /** Fingerprints of the links that have been opened. */
  readonly links: readonly string[];
}

/** All that goes into storage, and so all that must read the same in every release. */
export interface Stored {
  readonly game: SavedGames;
  readonly settings: { readonly choices: Choices };
  readonly stats: Ledger;
}
