import { unlessCleared, type OptionTable } from '../../session/option.js';
import { SHARED_ATTRIBUTES, type SettingsWith } from '../../session/shared-options.js';
import { parseSuits, SUIT_COUNTS } from './engine/rules.js';

export const options = {
  /** The suits in the deck: `1`, `2` or `4`. With a `deal`, those that it shows unless set. */
  suits: { parse: (given: unknown) => parseSuits(unlessCleared(given)), values: SUIT_COUNTS, group: 'rules' },

  ...SHARED_ATTRIBUTES,
} satisfies OptionTable;

/** What the player may choose. */
export type Settings = SettingsWith<typeof options>;
