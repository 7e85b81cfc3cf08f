// `klondike-game/kit`: everything that a game outside this package may use. See docs/custom-games.md.
export { DECK } from '../core/cards.js';
export { defineGame } from './define-game.js';
export { fixedLayout } from './fixed-layout.js';
export { faceDown, moveCards, pileIds } from './piles.js';

export type { DefinedGame } from './define-game.js';
export type { GameDefinition, Move, PileGroup, PlayingCard, Position } from './definition.js';
export type { GameElement, GameEventMap } from './element-types.js';
export type { Game } from './engine.js';
