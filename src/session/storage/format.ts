// A table as it is stored, in version 2. See docs/formats.md.
import { isDay } from '../../core/day.js';
import { isObject } from '../../core/errors.js';
import type { PlayedRecord } from '../attempt.js';
import { spareSlotId } from '../slot-ids.js';
import {
  isCount,
  isFlag,
  isNumber,
  isStamp,
  isText,
  listOf,
  oneOf,
  optional,
  orNull,
  shaped,
} from './shapes.js';

const STAGES = ['dealt', 'begun', 'finishing', 'won'] as const;

export interface SavedAttempt {
  /** Its moves are one text, and run on through those that redo can bring back. */
  readonly record: Omit<PlayedRecord, 'moves'> & { readonly moves: string };
  readonly moveCount: number;
  readonly redoStops: readonly number[];
  readonly automatic: readonly number[];
  readonly stage: (typeof STAGES)[number];
}

export interface SavedSlot {
  readonly id: string;
  /** The key of the page that dealt on it. Empty for a link or a record, and null where version 1 did not say. */
  readonly page: string | null;
  /** When its game last changed. Always above every stamp that its writer could see. */
  readonly stamp: number;
  /** Counts the lesser changes since, such as a pause, which give way to any move in another tab. */
  readonly revision: number;
  readonly round: SavedAttempt;
  /** Unfinished rounds that undo can bring back, latest first. */
  readonly displaced: readonly SavedAttempt[];
  readonly isPaused: boolean;
}

export const isUnfinished = ({ stage }: SavedAttempt): boolean => stage === 'begun' || stage === 'finishing';

/** Latest first. */
export const unfinishedIn = ({ round: attempt, displaced: replaced }: SavedSlot): SavedAttempt[] =>
  [attempt, ...replaced].filter(isUnfinished);

export const holds = ({ round: attempt, displaced: replaced }: SavedSlot, attemptId: string): boolean =>
  [attempt, ...replaced].some(({ record }) => record.id === attemptId);

/** A table of its own for a round of `table`, which another's has taken the place of. */
export const spareFor = (slot: SavedSlot, attempt: SavedAttempt): SavedSlot => ({
  ...slot,
  id: spareSlotId(attempt.record.id),
  round: attempt,
  displaced: [],
});

/** Whether the moves replay is found when the table is opened. */
const isSavedAttempt = shaped({
  record: shaped({
    id: isText,
    seed: orNull(isText),
    deal: isText,
    rules: isObject,
    moves: isText,
    elapsedMs: isNumber,
    undosUsed: isCount,
    hintsUsed: isCount,
    day: optional(isDay),
  }),
  moveCount: isCount,
  redoStops: listOf(isCount),
  automatic: listOf(isCount),
  stage: oneOf(STAGES),
});

export const isSavedSlot = shaped({
  id: isText,
  page: orNull(isText),
  stamp: isStamp,
  revision: isStamp,
  round: isSavedAttempt,
  displaced: listOf(isSavedAttempt),
  isPaused: isFlag,
});
