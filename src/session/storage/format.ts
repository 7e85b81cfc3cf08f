// A save slot as it is stored, in version 2. See src/session/storage/README.md.
import { isDay } from '../../core/day.js';
import { isObject } from '../../core/errors.js';
import type { PlayedRecord } from '../played-record.js';
import {
  isCount,
  isDuration,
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

/** The game in a friend's link. Its moves are one text. */
export interface SavedRival {
  readonly moves: string;
  readonly elapsedMs: number;
}

export interface SavedAttempt {
  /** The record's moves are one text, which includes the moves that redo can bring back. */
  readonly record: Omit<PlayedRecord, 'moves'> & { readonly moves: string };
  readonly moveCount: number;
  readonly redoStops: readonly number[];
  readonly automatic: readonly number[];
  readonly stage: (typeof STAGES)[number];
  /** No useful move is left or the goal is missed, so the game is over unless the player undoes. */
  readonly isDeadEnd?: boolean;
  /** The host page loaded this game on purpose after it had been won. */
  readonly isReplay?: boolean;
  readonly rival?: SavedRival;
}

export interface SavedSlot {
  readonly id: string;
  /** The key of the page that dealt the game. Empty for a link or a record, and null for a game of version 1. */
  readonly page: string | null;
  /** When the game last changed. It is always above every stamp that the writer could see. */
  readonly stamp: number;
  /** Counts the minor changes since then, such as a pause. A move in another tab takes priority over them. */
  readonly revision: number;
  /** The current attempt. */
  readonly round: SavedAttempt;
  /** The replaced attempts that undo can bring back, latest first. */
  readonly displaced: readonly SavedAttempt[];
  readonly isPaused: boolean;
}

const attemptsIn = ({ round, displaced }: SavedSlot) => [round, ...displaced];

/** Begun and not won. */
export const isInProgress = ({ stage }: SavedAttempt): boolean => stage === 'begun' || stage === 'finishing';

/** In progress, and waiting for the player to come back. */
export const isUnfinished = (attempt: SavedAttempt): boolean => isInProgress(attempt) && !attempt.isDeadEnd;

export const inProgressIn = (slot: SavedSlot): SavedAttempt[] => attemptsIn(slot).filter(isInProgress);

export const unfinishedIn = (slot: SavedSlot): SavedAttempt[] => attemptsIn(slot).filter(isUnfinished);

export const hasUnfinished = (slot: SavedSlot): boolean => attemptsIn(slot).some(isUnfinished);

export const holds = (slot: SavedSlot, attemptId: string): boolean =>
  attemptsIn(slot).some(({ record }) => record.id === attemptId);

/** The moves are not checked here, but when the slot is opened. */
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
    goal: optional(isText),
    maxMoves: optional(orNull(isCount)),
  }),
  moveCount: isCount,
  redoStops: listOf(isCount),
  automatic: listOf(isCount),
  stage: oneOf(STAGES),
  rival: optional(shaped({ moves: isText, elapsedMs: isDuration })),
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
