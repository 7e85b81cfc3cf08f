import type { Random } from '../../../core/random.js';

/**
 * The habits of one simulated player. Among the moves that it notices, the player makes the move with the
 * highest score.
 */
export interface Style {
  /** The percentage of the visible moves that the player overlooks. */
  readonly oversight: number;
  /** The percentage of turns on which the player draws although it has seen a move. */
  readonly haste: number;
  /** A random number below this is added to each move's score. */
  readonly noise: number;
  // The score for each sort of move.
  readonly turnUp: number;
  readonly eachHiddenCard: number;
  readonly sendHome: number;
  readonly sendWasteHome: number;
  readonly buildWaste: number;
  readonly clearColumn: number;
  /**
   * How many ranks a foundation may get ahead of the other colour. The limit ends when the player is stuck.
   */
  readonly longestLead: number;
  /** Whether the player moves part of a run, to send the card beneath it home. */
  readonly splitsRuns: boolean;
}

const pick = <T>(choices: readonly T[], random: Random): T => choices[random(choices.length)];

/**
 * Each game gets a new style, so that a difficulty holds for many kinds of casual player. The deal that a
 * seed gives at a difficulty depends on these numbers and their order, so they can never change.
 */
export const randomStyle = (random: Random): Style => ({
  oversight: pick([0, 5, 10, 10, 15, 20], random),
  haste: pick([0, 0, 10], random),
  noise: pick([5, 30, 100], random),
  turnUp: 60 + random(60),
  eachHiddenCard: pick([0, 5], random),
  sendHome: 30 + random(100),
  sendWasteHome: 30 + random(100),
  buildWaste: 20 + random(100),
  clearColumn: random(80),
  longestLead: pick([2, 4, 13, 13, 13, 13, 13, 13], random),
  splitsRuns: random(4) === 0,
});
