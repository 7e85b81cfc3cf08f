export { dealFromSeed, parseDeal } from './deal.js';
export { KlondikeError } from './errors.js';
export { Game } from './game.js';
export { verify } from './verify.js';

export type { Card, Rank, Suit } from './cards.js';
export type { Seed } from './deal.js';
export type { ErrorCode } from './errors.js';
export type { GameOptions, Status } from './game.js';
export type { Column, Position } from './position.js';
export type { GameRecord, RecordInput } from './record.js';
export type { Draw, Passes, Penalty, Rules, Scoring } from './rules.js';
export type { Verification } from './verify.js';
