import type { Thresholds } from '../../../core/rating.js';
import type { Hint } from '../../shared/sequence/hint.js';
import { sequenceSearches } from '../../shared/sequence/searches.js';
import { solverCalls } from '../../../core/solver-calls.js';
import type { SeedSearchOptions } from '../../../core/solver.js';
import { engine, type Game } from '../engine/game.js';
import { spreadOf } from './spread.js';
import { tactics } from './tactics.js';

export type FindWinnableOptions = SeedSearchOptions;

/** A seed and a difficulty must give the same deal in every release, so these thresholds cannot change. */
const THRESHOLDS: Thresholds = { easy: 120, medium: 40, hard: 4 };

export const searches = sequenceSearches<Game>(spreadOf, tactics, () => THRESHOLDS);

export const solver = solverCalls<Game, Hint, FindWinnableOptions>(engine, searches);
