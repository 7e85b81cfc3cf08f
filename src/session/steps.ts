// After each move, undo and redo, the game is counted and saved, and its events are posted.
import type { CardGame } from '../core/game.js';
import { effectOfLastMove } from '../core/piles.js';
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

/** Posts the event of the step, and then `win` or `lose` if the step has ended the game. */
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
  if (attempt.isWon || attempt.isDeadEnd) attempt.clock.stop();
  const isCounted = slot.erasedIn !== 'another tab';
  statistics.countDeadEndsBefore(attempt);
  if (isCounted && !attempt.isWon) statistics.countOpen(attempt);
  const isNewWin = attempt.isWon && (!isCounted || statistics.countWin(attempt));
  slot.save();

  notifier.post({ ...eventAbout(attempt, name, more), ...notes });
  if (isNewWin) {
    const record = attempt.toRecord();
    const { undosUsed, hintsUsed } = record;
    notifier.post(eventAbout(attempt, 'win', { undosUsed, hintsUsed, record }));
  }
  const isNewLoss = name !== 'undo' && attempt.isDeadEnd && before.status !== 'lost';
  if (isNewLoss) notifier.post(eventAbout(attempt, 'lose', {}));
}
