// What follows each change of a round's game: it is counted, saved and told.
import type { CardGame } from '../core/game.js';
import { effectOfLastMove } from '../core/piles.js';
import type { Variant } from '../variant.js';
import { eventAbout, type Additions, type Notes, type Notifier } from './events.js';
import type { OpenSlot } from './open-slot.js';
import type { Statistics } from './statistics/statistics.js';

interface Dependencies {
  readonly variant: Variant;
  readonly statistics: Statistics;
  readonly notifier: Notifier;
}

/** A move, which also ends the rounds that this one has displaced. */
export function advance(
  deps: Dependencies,
  slot: OpenSlot,
  next: CardGame,
  { auto, joinsLastStep }: { auto: boolean; joinsLastStep: boolean },
  notes?: Notes,
): void {
  const { variant, statistics } = deps;
  const { game } = slot.attempt;
  slot.attempt.advance(next, { joinsLastStep });
  for (const left of slot.takeReplaced()) statistics.countLoss(left);

  const effect = effectOfLastMove(variant, next);
  const cards = effect.moved.flatMap(({ face }) => face ?? []);
  const more = { move: next.lastMove!, cards, flipped: effect.turnedUp[0] ?? null, auto };
  conclude(deps, slot, game, 'move', more, { ...notes, effect });
}

/** Also tells of the end that the change may be. */
export function conclude<Name extends 'move' | 'undo' | 'redo'>(
  { statistics, notifier }: Dependencies,
  slot: OpenSlot,
  before: CardGame,
  name: Name,
  more: Additions[Name],
  notes?: Notes,
): void {
  const { attempt } = slot;
  slot.setPaused(false);
  if (attempt.isWon) attempt.stopClock();
  else statistics.countOpen(attempt);
  const isNewWin = attempt.isWon && statistics.countWin(attempt);
  slot.save();

  notifier.post({ ...eventAbout(attempt, name, more), ...notes });
  if (isNewWin) {
    const record = attempt.toRecord();
    const { undosUsed, hintsUsed } = record;
    notifier.post(eventAbout(attempt, 'win', { undosUsed, hintsUsed, record }));
  }
  const isNewLoss = name !== 'undo' && attempt.game.status === 'lost' && before.status !== 'lost';
  if (isNewLoss) notifier.post(eventAbout(attempt, 'lose', {}));
}
