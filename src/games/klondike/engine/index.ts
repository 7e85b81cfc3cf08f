export { dealFromSeed, parseDeal } from './deal.js';
export { KlondikeError } from '../../../core/errors.js';
export { Game } from './game.js';
export { verify } from './verify.js';

export type { Card, Rank, Suit } from '../../../core/cards.js';
export type { Seed } from './deal.js';
export type { ErrorCode } from '../../../core/errors.js';
export type { GameOptions, Status } from './game.js';
export type { Column, Position } from './position.js';
export type { GameRecord, RecordInput } from './record.js';
export type { Draw, Passes, Penalty, Rules, Scoring } from './rules.js';
export type { Verification } from './verify.js';
