import { unlessCleared, type OptionTable } from '../../session/option.js';
import { SHARED_ATTRIBUTES } from '../../session/shared-options.js';
import { parseSuits, SUIT_COUNTS } from './engine/rules.js';

export const options = {
  /**
   * The number of suits in the deck: `1`, `2` or `4`. With a `deal`, the default is the number of suits in
   * that deal.
   */
  suits: { parse: (given: unknown) => parseSuits(unlessCleared(given)), values: SUIT_COUNTS, group: 'rules' },

  ...SHARED_ATTRIBUTES,
} satisfies OptionTable;
