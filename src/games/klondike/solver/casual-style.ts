import type { Random } from '../../../core/random.js';

/** The habits of one simulated player. Of the moves that it notices, it makes the one it likes most. */
export interface Style {
  /** The percentage of the moves on show that go unnoticed. */
  readonly oversight: number;
  /** The percentage of turns on which it draws although it has seen a move. */
  readonly haste: number;
  /** Up to this much is added to each liking by chance. */
  readonly whim: number;
  // Its liking for each sort of move.
  readonly turnUp: number;
  readonly eachHiddenCard: number;
  readonly sendHome: number;
  readonly sendWasteHome: number;
  readonly buildWaste: number;
  readonly clearColumn: number;
  /** How far ahead of the other colour a card is sent home, until a pass goes by without a move. */
  readonly longestLead: number;
  /** Whether it moves part of a run, to send home the card beneath. */
  readonly splitsRuns: boolean;
}

const pick = <T>(choices: readonly T[], random: Random): T => choices[random(choices.length)];

/**
 * Each game has another player, so that a grade holds for many kinds of casual play and not for one.
 * Graded seeds depend on these numbers and on their order, so they can never change.
 */
export const randomStyle = (random: Random): Style => ({
  oversight: pick([0, 5, 10, 10, 15, 20], random),
  haste: pick([0, 0, 10], random),
  whim: pick([5, 30, 100], random),
  turnUp: 60 + random(60),
  eachHiddenCard: pick([0, 5], random),
  sendHome: 30 + random(100),
  sendWasteHome: 30 + random(100),
  buildWaste: 20 + random(100),
  clearColumn: random(80),
  longestLead: pick([2, 4, 13, 13, 13, 13, 13, 13], random),
  splitsRuns: random(4) === 0,
});
