import { parseSeed } from '../../core/deal.js';
import { dailyDifficulty, type Difficulty } from '../../core/difficulty.js';
import { KlondikeError } from '../../core/errors.js';
import { playAll, type CardGame } from '../../core/game.js';
import { checkChallenge, progressOf } from '../../core/goal-status.js';
import { isChallenge, NO_CHALLENGE, parseChallenge, type Challenge } from '../../core/goal.js';
import { splitMoves } from '../../core/notation.js';
import { nextTask } from '../../core/slices.js';
import { Attempt } from '../attempt.js';
import { judged } from '../challenge.js';
import { dayOfCards, passedDateOfSeed } from '../daily.js';
import type { Model } from '../model.js';
import type { DealRequest } from './deal-request.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'store' | 'session' | 'notifier'>;

/** The cards that the request names, before any search. Rules that it leaves out are those in force. */
function startOf({ variant, options }: Dependencies, request: DealRequest): CardGame {
  const { seed, deal } = request;
  const inForce = { ...options.current, ...(deal && options.rulesOfDeal(deal)) };
  const ruleValue = (name: string): unknown => Reflect.get(request, name) ?? Reflect.get(inForce, name);
  const rules = Object.fromEntries(variant.ruleNames.map((name) => [name, ruleValue(name)]));
  return variant.start({ ...rules, seed, deal });
}

/** The options that may send the solver looking for other cards. */
function filtersOf(
  { options }: Dependencies,
  request: DealRequest,
): { difficulty: Difficulty; winnable: boolean } {
  const { current, page } = options;
  const none = { difficulty: 'any', winnable: false } as const;
  if (request.deal) return none;
  if (!parseSeed(request.seed)) return current;
  // A goal was chosen for the cards of its seed.
  if (isChallenge(parseChallenge(request))) return request.isPagesGoal ? page : none;
  // A seed names the same cards for all of a page's players, whatever difficulty each of them has chosen.
  return { difficulty: page.difficulty, winnable: current.winnable };
}

/** Like any bad attribute, a goal of the page that makes no sense is reported, and counts as the default. */
function challengeFor({ variant, notifier }: Dependencies, request: DealRequest, game: CardGame): Challenge {
  try {
    const challenge = checkChallenge(variant, game, request);
    if (isChallenge(challenge) && game.moveCount && progressOf(variant, game, challenge).status !== 'open')
      throw new KlondikeError('bad-option', 'setup-moves already meet the goal or miss it');
    return challenge;
  } catch (error) {
    if (!request.isPagesGoal || !(error instanceof KlondikeError)) throw error;
    notifier.report(error.code, error.message);
    return NO_CHALLENGE;
  }
}

/** Lets the solver make a challenge. A day's challenge depends only on the day and the rules. */
async function dealChallenge(
  { variant, options }: Dependencies,
  day: string | null,
  { seed, rules }: CardGame,
  signal: AbortSignal,
): Promise<Attempt> {
  const difficulty = day ? dailyDifficulty(variant.name, day) : options.current.difficulty;
  const found = await variant.challenges.findChallenge({ ...rules, seed, difficulty, signal });
  await nextTask();
  return new Attempt(variant.start({ ...rules, seed: found.seed }), {
    day,
    difficulty: difficulty === 'any' ? null : difficulty,
    challenge: judged(variant, parseChallenge(found)),
  });
}

/**
 * Deals the cards of a request under the rules in force. It returns a promise only when the solver has to
 * search, so that every other deal is on the table at once.
 */
export function dealGame(
  deps: Dependencies,
  request: DealRequest,
  signal: AbortSignal,
): Attempt | Promise<Attempt> {
  const { variant } = deps;
  const { solver } = variant;
  const setupMoves = splitMoves(request.setupMoves ?? '');
  const game = startOf(deps, request);
  const hasGoal = isChallenge(parseChallenge(request));
  if (request.findsChallenge && !hasGoal) return dealChallenge(deps, request.day ?? null, game, signal);

  const filters = filtersOf(deps, request);
  const difficulty = request.deal ? 'any' : (request.difficulty ?? filters.difficulty);
  // This throws for a game that has no difficulties.
  variant.options.difficulty.parse(difficulty, 'difficulty', []);
  const mustBeWinnable =
    filters.winnable || difficulty !== 'any' || (!request.deal && !!request.mustBeWinnable);
  // The cards of a day with some other goal are not that day's game.
  const mayBeDaily = !request.isNeverDaily && !hasGoal;
  const day = request.isNeverDaily ? null : (request.day ?? (mayBeDaily ? dayOfCards(deps, game) : null));
  // Only the solver can tell whether a seed such as 2025-03-10-2 is the daily deal of that date.
  const possibleDay = mayBeDaily && !day ? passedDateOfSeed(game.seed) : undefined;

  function attemptAt(dealt: CardGame, dealtDay: string | null): Attempt {
    const first = playAll(dealt, setupMoves);
    return new Attempt(first, {
      day: dealtDay,
      difficulty: difficulty === 'any' ? null : difficulty,
      challenge: judged(variant, challengeFor(deps, request, first)),
      rival: request.rival,
    });
  }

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
