import { parseSeed, type Seed } from '../engine/deal.js';
import { badOption, isObject } from '../../../core/errors.js';
import type { Game } from '../engine/game.js';
import { parseChoice } from '../../../core/choices.js';
import { parseRules, type RuleOptions } from '../engine/rules.js';
import { Board } from './board.js';
import { findHint, type Hint } from './hint.js';
import type { HintMode } from './plans.js';
import { realMoves } from './real-moves.js';
import { DEFAULT_NODES, search, type Verdict } from './search.js';
import { shorten } from './shorten.js';
import { runInSlices, type Signal, type Work } from '../../../core/slices.js';
import { firstWinnableSeed, lastWinnableMove } from './winnable.js';

export type { Hint, HintMode, Verdict };
export type { HintReason } from './reasons.js';

export interface Solution {
  readonly verdict: Verdict;
  /** Moves that win from the game's position. Empty unless the verdict is `winnable`. */
  readonly moves: string[];
  /** The positions entered, repeats included. */
  readonly nodes: number;
}

export interface AbortOptions {
  /** An `AbortSignal`. Once it is aborted, the promise rejects with its reason. */
  readonly signal?: Signal | null;
}

export interface SolveOptions extends AbortOptions {
  /** 5,000,000 unless given. */
  readonly maxNodes?: number | null;
}

export interface HintOptions extends AbortOptions {
  /** `smart`, the default, may look at hidden cards; `fair` never does. */
  readonly mode?: HintMode | null;
}

export interface FindWinnableOptions extends AbortOptions, RuleOptions {
  /** The first seed to try; a random one unless given. */
  readonly seed?: Seed | null;
}

/** By shape, as a page may hold two copies of the engine: the script's and a module's. */
function checked(game: Game): Game {
  if (typeof game?.undo !== 'function' || !game.position) throw badOption('game', 'a Game', game);
  return game;
}

function checkOptions(options: unknown): void {
  if (!isObject(options)) throw badOption('options', 'an object', options);
  const { signal } = options;
  if (signal != null && !(isObject(signal) && 'aborted' in signal)) {
    throw badOption('signal', 'an AbortSignal', signal);
  }
}

/** `start` is called in here so that bad arguments reject the promise, and nothing throws. */
async function run<Result>(options: AbortOptions, start: () => Work<Result>): Promise<Result> {
  checkOptions(options);
  return runInSlices(start(), options.signal);
}

function* solution({ position, rules }: Game, maxNodes: number): Work<Solution> {
  const { verdict, line, nodes } = yield* search(Board.of(position, rules), maxNodes);
  return { verdict, moves: realMoves(position, rules, yield* shorten(position, rules, line)), nodes };
}

/** Whether the game can still be won by a player who knows where every card lies, and how. */
export function solve(game: Game, options: SolveOptions = {}): Promise<Solution> {
  return run(options, () => {
    const maxNodes = options.maxNodes ?? DEFAULT_NODES;
    if (typeof maxNodes !== 'number' || !(maxNodes >= 0))
      throw badOption('maxNodes', 'a number from 0', maxNodes);
    return solution(checked(game), maxNodes);
  });
}

/** A good move and why. Null when nothing useful is left. */
export function hint(game: Game, options: HintOptions = {}): Promise<Hint | null> {
  return run(options, () => findHint(checked(game), parseChoice('mode', ['smart', 'fair'], options.mode)));
}

/** The first of `seed`, `seed-1`, `seed-2` … that is proved winnable under the rules. */
export function findWinnable(options: FindWinnableOptions = {}): Promise<string> {
  return run(options, () => firstWinnableSeed(parseSeed(options.seed), parseRules(options)));
}

/** How many of the game's moves to keep for the last position proved winnable. Null when none was. */
export function lastWinnable(game: Game, options: AbortOptions = {}): Promise<number | null> {
  return run(options, () => lastWinnableMove(checked(game)));
}
