export { dealFromSeed } from '../../../core/deal.js';
export { KlondikeError } from '../../../core/errors.js';
export { Game, verify } from './game.js';
export { decodeLink, encodeLink } from './link.js';
export { importDeal, parseDeal } from './import/index.js';

export type { Card, Rank, Suit } from '../../../core/cards.js';
export type { Seed } from '../../../core/deal.js';
export type { ErrorCode } from '../../../core/errors.js';
export type { Status } from '../../../core/game.js';
export type { GameOptions, GameRecord, RecordInput, Verification } from './game.js';
export type { LinkedDeal } from './link.js';
export type { Column, Position } from './position.js';
export type { Draw, Passes, Penalty, Rules, Scoring } from './rules.js';
