import type { DifficultyLevel } from '../core/difficulty.js';
import type { GameRecord } from '../core/record.js';

/** What the element adds to a record. */
export interface PlayedFields {
  id: string;
  undosUsed: number;
  hintsUsed: number;
  /** How many of the moves were `setup-moves`. Left out when none were. */
  setupMoves?: number;
  /** The date of a daily deal. Left out for other deals. */
  day?: string;
  /** The difficulty that the deal was chosen for. Left out if it was not chosen for one. */
  difficulty?: DifficultyLevel;
}

export interface PlayedRecord extends GameRecord, PlayedFields {}
