import type { Card } from '../core/cards.js';
import { copyOfRules } from '../core/engine.js';
import type { ErrorCode } from '../core/errors.js';
import type { Status } from '../core/game.js';
import type { Effect } from '../core/piles.js';
import type { GameTypes } from '../variant.js';
import type { Attempt } from './attempt.js';

/** What the detail of every event about a game begins with. */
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

/** As a page hears of them. The two that end a game have the names of their slots. */
export type DialogName =
  | 'settings'
  | 'stats'
  | 'help'
  | 'share'
  | 'calendar'
  | 'deal'
  | 'replace'
  | 'review'
  | 'tutorial'
  | 'win'
  | 'lose';

export type ProblemCode = ErrorCode | 'bad-storage' | 'storage-refused';

/** What each event about a game adds to that. */
export interface Additions<Types extends GameTypes = GameTypes> {
  start: { reason: StartReason; previous: GameDetail<Types['Game']['rules']> | null };
  beforemove: { move: string };
  move: { move: string; cards: Card[]; flipped: Card | null; auto: boolean };
  undo: { moves: string[]; reason: 'undo' | 'rewind' };
  redo: { moves: string[] };
  win: { undosUsed: number; hintsUsed: number; record: Types['PlayedRecord'] };
  lose: object;
  hint: { move: string; reason: Types['Hint']['reason'] };
  change: object;
  tick: object;
  share: object;
}

export type Details<Types extends GameTypes = GameTypes> = {
  [Name in keyof Additions]: GameDetail<Types['Game']['rules']> & Additions<Types>[Name];
} & {
  /** The rest is of the game on the table, if there is one. */
  beforestart: StartRequest & Partial<GameDetail<Types['Game']['rules']>>;
  dialog: { name: DialogName };
  save: object;
  settings: { name: keyof Types['Settings']; value: Types['Settings'][keyof Types['Settings']] };
  error: { code: ProblemCode; message: string };
};

export type EventName = keyof Details;

/** What an event also tells the element itself. */
export interface Notes {
  /** What a move did. */
  readonly effect?: Effect;
  /** It is another tab's doing, or one of many at once, and so is neither sounded nor spoken. */
  readonly isSilent?: boolean;
  /** The bad link is sound, but for another game. */
  readonly isForOtherGame?: boolean;
}

/** An event before the page hears it. */
export type GameEvent = { [Name in EventName]: { name: Name; detail: Details[Name] } & Notes }[EventName];

/** How an owner of state speaks up. It need not know who listens. */
export interface Notifier {
  /** Takes note of an event. No listener of the page runs before `changed`. */
  post(event: GameEvent): void;
  readonly report: (code: ProblemCode, message: string) => void;
  /** Ends a change: the state is whole again. */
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
