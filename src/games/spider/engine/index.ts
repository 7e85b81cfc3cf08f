import { goalCalls } from '../../../core/goal-status.js';
import * as links from '../../../core/link-calls.js';
import { engine } from './game.js';
import type { Rules } from './rules.js';

export const { goalStatus, goalProgress, difficultyOn } = goalCalls(engine);
export const { encodeLink, decodeLink } = links.linkCalls(engine);
export type LinkedDeal = links.LinkedDeal<Rules>;

export { KlondikeError } from '../../../core/errors.js';
export { dealFromSeed, importDeal, parseDeal } from './deals.js';
export { Game, verify } from './game.js';

export type { Card, Rank, Suit } from '../../../core/cards.js';
export type { Seed } from '../../../core/deal.js';
export type { ErrorCode } from '../../../core/errors.js';
export type { Status } from '../../../core/game.js';
export type { GoalProgress, GoalStatus } from '../../../core/goal-status.js';
export type { Challenge, ChallengeOptions } from '../../../core/goal.js';
export type { GameOptions, GameRecord, RecordInput, Verification } from './game.js';
export type { Column, Position } from './position.js';
export type { Rules, Suits } from './rules.js';
