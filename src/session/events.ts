import type { Status } from '../core/game.js';
import type { Card } from '../core/cards.js';
import type { ErrorCode } from '../core/errors.js';
import type { Rules } from '../games/klondike/engine/rules.js';
import type { HintReason } from '../games/klondike/solver/index.js';
import type { PlayedRecord, Round } from './round.js';
import type { SettingName, SettingValue } from './settings.js';

/** What the detail of every event about a game begins with. */
export interface GameDetail {
  id: string;
  seed: string | null;
  rules: Rules;
  status: Status;
  score: number | null;
  moveCount: number;
  elapsedMs: number;
}

export type StartReason = 'new' | 'restart' | 'resume' | 'load' | 'link' | 'undo';

export type ProblemCode = ErrorCode | 'bad-link' | 'bad-storage' | 'storage-refused';

/** What each event about a game adds to that. */
export interface GameEvents {
  start: { reason: StartReason };
  beforemove: { move: string };
  move: { move: string; cards: Card[]; flipped: Card | null; auto: boolean };
  undo: { moves: string[] };
  redo: { moves: string[] };
  win: { undosUsed: number; hintsUsed: number; record: PlayedRecord };
  lose: object;
  hint: { move: string; reason: HintReason };
  change: object;
  tick: object;
}

export type Details = { [Name in keyof GameEvents]: GameDetail & GameEvents[Name] } & {
  settings: { name: SettingName; value: SettingValue };
  error: { code: ProblemCode; message: string };
};

export type Happening = { [Name in keyof Details]: { name: Name; detail: Details[Name] } }[keyof Details];

export const changesGame = (name: keyof Details): boolean => ['start', 'move', 'undo', 'redo'].includes(name);

export type Report = (code: ProblemCode, message: string) => void;

export function detailOf({ id, game, clock: { elapsedMs } }: Round): GameDetail {
  const { seed, rules, status, moveCount } = game;
  const ownRules = { ...rules, penalties: [...rules.penalties] };
  return { id, seed, rules: ownRules, status, score: game.scoreAt(elapsedMs), moveCount, elapsedMs };
}
