import { solverCalls, type Searches } from '../../../core/solver-calls.js';
import type { SeedSearchOptions } from '../../../core/solver.js';
import { engine, type Game } from '../engine/game.js';
import type { RuleOptions } from '../engine/rules.js';
import { budgets, solution, verdict } from './finder.js';
import { raterFor } from './rater.js';
import { findHint, type Hint } from './hint.js';
import { tactics } from './tactics.js';

export interface FindWinnableOptions extends SeedSearchOptions, RuleOptions {}

export const searches: Searches<Game, Hint> = {
  budgets,
  solution,
  verdict,
  hint: findHint,
  rater: raterFor,
  tactics,
};

export const solver = solverCalls<Game, Hint, FindWinnableOptions>(engine, searches);
