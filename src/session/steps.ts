// After each move, undo and redo, the game is counted and saved, and its events are posted.
import type { CardGame } from '../core/game.js';
import { effectOfLastMove } from '../core/piles.js';
import { statusUnder } from './challenge.js';
import { eventAbout, type Additions, type Notes } from './events.js';
import type { Model } from './model.js';
import type { OpenSlot } from './open-slot.js';

type Dependencies = Pick<Model, 'variant' | 'statistics' | 'notifier'>;

/** Applies a move. The games that this attempt replaced can no longer come back, so they are now lost. */
export function recordMove(
  deps: Dependencies,
  slot: OpenSlot,
  next: CardGame,
  { auto, joinsLastStep }: { auto: boolean; joinsLastStep: boolean },
  notes?: Notes,
): void {
  const { variant, statistics } = deps;
  const { game } = slot.attempt;
  slot.attempt.advance(next, { joinsLastStep });
  for (const replaced of slot.takeReplaced()) statistics.countLoss(replaced);

  const effect = effectOfLastMove(variant, next);
  const cards = effect.moved.flatMap(({ face }) => face ?? []);
  const more = { move: next.lastMove!, cards, flipped: effect.turnedUp[0] ?? null, auto };
  recordStep(deps, slot, game, 'move', more, { ...notes, effect });
}

/** Posts the event of the step, and then `goal`, `win` or `lose` if the step has ended the game. */
export function recordStep<Name extends 'move' | 'undo' | 'redo'>(
  { statistics, notifier }: Dependencies,
  slot: OpenSlot,
  before: CardGame,
  name: Name,
  more: Additions[Name],
  notes?: Notes,
): void {
  const { attempt } = slot;
  slot.isPaused = false;
  const { challenge, game, status } = attempt;
  const statusBefore = statusUnder(challenge, before);
  if (status !== 'playing') attempt.clock.stop();
  const isCounted = slot.erasedIn !== 'another tab';
  statistics.countDeadEndsBefore(attempt);
  if (isCounted && !attempt.isWon) statistics.countOpen(attempt);
  const isNewWin = attempt.isWon && (!isCounted || statistics.countWin(attempt));
  slot.save();

  notifier.post({ ...eventAbout(attempt, name, more), ...notes });
  if (name === 'undo') return;

  const isNewMiss = status === 'lost' && statusBefore !== 'lost';
  if (challenge && (isNewMiss || (isNewWin && statusBefore !== 'won' && challenge.goal !== 'win'))) {
    const { goal, maxMoves } = challenge;
    const goalStatus = isNewMiss ? 'missed' : 'met';
    notifier.post(eventAbout(attempt, 'goal', { goalStatus, goal, maxMoves, record: attempt.toRecord() }));
  }
  // The host page may play a challenge on after its end. Such a win is not counted, but it is still a win.
  const isUncountedWin = !attempt.isWon || statusBefore === 'won';
  if (game.status === 'won' && (isNewWin || isUncountedWin)) {
    const record = attempt.toRecord();
    const { undosUsed, hintsUsed } = record;
    notifier.post(eventAbout(attempt, 'win', { undosUsed, hintsUsed, record }));
  }
  if (game.status === 'lost' && before.status !== 'lost') notifier.post(eventAbout(attempt, 'lose', {}));
}
