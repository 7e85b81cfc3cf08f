// What follows each change of a round's game: it is counted, saved and told.
import type { CardGame } from '../core/game.js';
import { effectOfLastMove } from '../core/piles.js';
import type { Variant } from '../variant.js';
import { eventAbout, type Additions, type Notes, type Notifier } from './events.js';
import type { OpenTable } from './open-table.js';
import type { Statistics } from './statistics/statistics.js';

interface Needs {
  readonly variant: Variant;
  readonly statistics: Statistics;
  readonly notifier: Notifier;
}

/** A move, which also ends the rounds that this one has displaced. */
export function advance(
  needs: Needs,
  table: OpenTable,
  next: CardGame,
  { auto, joinsLastStep }: { auto: boolean; joinsLastStep: boolean },
  notes?: Notes,
): void {
  const { variant, statistics } = needs;
  const { game } = table.round;
  table.round.advance(next, { joinsLastStep });
  for (const left of table.takeDisplaced()) statistics.countLoss(left);

  const effect = effectOfLastMove(variant, next);
  const cards = effect.moved.flatMap(({ face }) => face ?? []);
  const more = { move: next.lastMove!, cards, flipped: effect.turnedUp[0] ?? null, auto };
  conclude(needs, table, game, 'move', more, { ...notes, effect });
}

/** Also tells of the end that the change may be. */
export function conclude<Name extends 'move' | 'undo' | 'redo'>(
  { statistics, notifier }: Needs,
  table: OpenTable,
  before: CardGame,
  name: Name,
  more: Additions[Name],
  notes?: Notes,
): void {
  const { round } = table;
  table.setPaused(false);
  if (round.isWon) round.stopClock();
  else statistics.countOpen(round);
  const isNewWin = round.isWon && statistics.countWin(round);
  table.save();

  notifier.post({ ...eventAbout(round, name, more), ...notes });
  if (isNewWin) {
    const record = round.toRecord();
    const { undosUsed, hintsUsed } = record;
    notifier.post(eventAbout(round, 'win', { undosUsed, hintsUsed, record }));
  }
  const isNewLoss = name !== 'undo' && round.game.status === 'lost' && before.status !== 'lost';
  if (isNewLoss) notifier.post(eventAbout(round, 'lose', {}));
}
