import type { Card } from '../core/cards.js';
import { copyOfRules } from '../core/engine.js';
import type { ErrorCode, KlondikeError } from '../core/errors.js';
import type { Status } from '../core/game.js';
import type { Challenge } from '../core/goal.js';
import type { Effect } from '../core/piles.js';
import type { GameTypes } from '../variant.js';
import type { Attempt } from './attempt.js';
import type { GoalReason } from './hints/goal-advice.js';

/** The fields that the detail of every event about a game has. */
export interface GameDetail<Rules = object> {
  id: string;
  seed: string | null;
  rules: Rules;
  status: Status;
  score: number | null;
  moveCount: number;
  elapsedMs: number;
}

export type StartReason = 'new' | 'restart' | 'resume' | 'load' | 'link' | 'undo';

/** What the player has asked for. */
export type StartRequest = { reason: 'new' | 'restart' } | { reason: 'daily'; day: string };

export type ProblemCode = ErrorCode | 'bad-storage' | 'storage-refused';

/** The fields that each event about a game adds to `GameDetail`. */
export interface Additions<Types extends GameTypes = GameTypes> {
  start: { reason: StartReason; previous: GameDetail<Types['Game']['rules']> | null };
  beforemove: { move: string };
  move: { move: string; cards: Card[]; flipped: Card | null; auto: boolean };
  undo: { moves: string[]; reason: 'undo' | 'rewind' };
  redo: { moves: string[] };
  win: { undosUsed: number; hintsUsed: number; record: Types['PlayedRecord'] };
  lose: object;
  goal: Challenge & { goalStatus: 'met' | 'missed'; record: Types['PlayedRecord'] };
  hint: { move: string; reason: Types['Hint']['reason'] | GoalReason };
  change: object;
  tick: object;
  share: object;
}

/** The element supplies `DialogName`, because the session does not know the dialogs. */
export type Details<Types extends GameTypes = GameTypes, DialogName = string> = {
  [Name in keyof Additions]: GameDetail<Types['Game']['rules']> & Additions<Types>[Name];
} & {
  /** The other fields describe the game on the table, if there is one. */
  beforestart: StartRequest & Partial<GameDetail<Types['Game']['rules']>>;
  dialog: { name: DialogName };
  save: object;
  settings: { name: keyof Types['Settings']; value: Types['Settings'][keyof Types['Settings']] };
  error: { code: ProblemCode; message: string };
};

export type EventName = keyof Details;

/** Extra information about an event for the element itself. The host page does not get it. */
export interface Notes {
  /** What a move did. */
  readonly effect?: Effect;
  /** The event comes from another tab, or is one of many at once, so it has no sound and is not spoken. */
  readonly isSilent?: boolean;
  /** The link in a `bad-link` error is valid, but for another game. */
  readonly isForOtherGame?: boolean;
}

/** An event before it is sent to the host page. */
export type GameEvent = { [Name in EventName]: { name: Name; detail: Details[Name] } & Notes }[EventName];

/** How a part of the model reports events and changes, without knowing who listens. */
export interface Notifier {
  /** Queues an event. No listener of the host page runs before `changed` is called. */
  post(event: GameEvent): void;
  readonly report: (code: ProblemCode, message: string) => void;
  /** Reports an error and ends the change. */
  readonly fail: (error: KlondikeError) => void;
  /** Ends a change. The state must be consistent again. */
  changed(): void;
}

export const changesGame = (name: EventName): boolean => ['start', 'move', 'undo', 'redo'].includes(name);

export function detailOf({ id, game, elapsedMs }: Attempt): GameDetail {
  const { seed, rules, status, moveCount } = game;
  return {
    id,
    seed,
    rules: copyOfRules(rules),
    status,
    score: game.scoreAt(elapsedMs),
    moveCount,
    elapsedMs,
  };
}

export const eventAbout = <Name extends keyof Additions>(
  attempt: Attempt,
  name: Name,
  more: Additions[Name],
) => ({ name, detail: { ...detailOf(attempt), ...more } }) as GameEvent;
