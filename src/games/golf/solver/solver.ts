import type { Thresholds } from '../../../core/rating.js';
import type { Hint } from '../../shared/sequence/hint.js';
import { sequenceSearches } from '../../shared/sequence/searches.js';
import { solverCalls } from '../../../core/solver-calls.js';
import type { SeedSearchOptions } from '../../../core/solver.js';
import { engine, type Game } from '../engine/game.js';
import type { RuleOptions } from '../engine/rules.js';
import { spreadOf } from './spread.js';
import { tactics } from './tactics.js';

export interface FindWinnableOptions extends SeedSearchOptions, RuleOptions {}

// A seed and a difficulty must give the same deal in every release, so these thresholds cannot change.
const WITH_WRAP: Thresholds = { easy: 100, medium: 30, hard: 4 };
const WITHOUT_WRAP: Thresholds = { easy: 70, medium: 20, hard: 2 };

export const searches = sequenceSearches<Game>(
  spreadOf,
  tactics,
  ({ wrap }) => (wrap ? WITH_WRAP : WITHOUT_WRAP),
  {
    playsForScore: true,
  },
);

export const solver = solverCalls<Game, Hint, FindWinnableOptions>(engine, searches);
