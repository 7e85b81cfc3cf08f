import { parseSeed } from '../../core/deal.js';
import { playAll, type CardGame } from '../../core/game.js';
import { splitMoves } from '../../core/notation.js';
import { nextTask } from '../../core/slices.js';
import { Attempt } from '../attempt.js';
import { dayOfCards, passedDateOfSeed } from '../daily.js';
import type { Model } from '../model.js';
import type { DealRequest } from './deal-request.js';

/**
 * Deals the cards of a request under the rules in force. It returns a promise only when the solver has to
 * search, so that every other deal is on the table at once.
 */
export function dealGame(
  model: Pick<Model, 'variant' | 'options' | 'store' | 'session'>,
  request: DealRequest,
  signal: AbortSignal,
): Attempt | Promise<Attempt> {
  const { variant, options } = model;
  const { seed, deal, isNeverDaily } = request;
  const { current, page } = options;
  const setupMoves = splitMoves(request.setupMoves ?? '');
  const inForce = { ...current, ...(deal && options.rulesOfDeal(deal)) };
  const ruleValue = (name: string): unknown => Reflect.get(request, name) ?? Reflect.get(inForce, name);
  const rules = Object.fromEntries(variant.ruleNames.map((name) => [name, ruleValue(name)]));
  const game = variant.start({ ...rules, seed, deal });

  // A seed names the same cards for all of a page's players, whatever difficulty each of them has chosen.
  const difficulty = deal ? 'any' : (request.difficulty ?? (parseSeed(seed) ? page : current).difficulty);
  // This throws for a game that has no difficulties.
  variant.options.difficulty.parse(difficulty, 'difficulty', []);
  const mustBeWinnable = !deal && (current.winnable || difficulty !== 'any' || !!request.mustBeWinnable);
  const day = isNeverDaily ? null : (request.day ?? dayOfCards(model, game));
  // Only the solver can tell whether a seed such as 2025-03-10-2 is the daily deal of that date.
  const possibleDay = day || isNeverDaily ? undefined : passedDateOfSeed(game.seed);

  const attemptAt = (dealt: CardGame, dealtDay: string | null) =>
    new Attempt(playAll(dealt, setupMoves), dealtDay, difficulty === 'any' ? null : difficulty);
  const { solver } = variant;
  if (!solver || !(mustBeWinnable || possibleDay)) return attemptAt(game, day);

  const firstWinnableSeed = (first: string) =>
    solver.findWinnable({ ...game.rules, seed: first, difficulty, signal });

  async function search(): Promise<Attempt> {
    const found = mustBeWinnable ? await firstWinnableSeed(game.seed!) : game.seed;
    const isDaily = possibleDay && (await firstWinnableSeed(possibleDay)) === found;
    // Drawing the new deal gets a task of its own, so that no task is long.
    await nextTask();
    return attemptAt(variant.start({ ...game.rules, seed: found }), isDaily ? possibleDay : day);
  }

  return search();
}
