import { choice, unlessCleared, type OptionTable } from '../../session/option.js';
import { SHARED_ATTRIBUTES, type ValuesWith } from '../../session/shared-options.js';
import { AUTO_MOVES } from './auto-moves.js';
import { parseSuits, SUIT_COUNTS } from './engine/rules.js';

export const options = {
  /**
   * The number of suits in the deck: `1`, `2` or `4`. With a `deal`, the default is the number of suits in
   * that deal.
   */
  suits: {
    parse: (given: unknown) => parseSuits(unlessCleared(given)),
    values: SUIT_COUNTS,
    group: 'rules',
    isMain: true,
  },

  ...SHARED_ATTRIBUTES,

  /** `finish` plays the rest of a game when only sorting is left, and that is sure to win. `off` does nothing. */
  autoMove: { ...choice(AUTO_MOVES), group: 'settings' },
} satisfies OptionTable;

export type Values = ValuesWith<typeof options>;
