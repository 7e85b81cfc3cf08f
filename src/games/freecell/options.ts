import { choice, unlessCleared, type OptionTable } from '../../session/option.js';
import { SHARED_ATTRIBUTES, type SettingsWith, type ValuesWith } from '../../session/shared-options.js';
import { AUTO_MOVES } from './auto-moves.js';
import { parseCells } from './engine/rules.js';

export const options = {
  /** The number of free cells: `4`, or from `1` to `3`. */
  cells: {
    parse: (given: unknown) => parseCells(unlessCleared(given)),
    values: [4, 3, 2, 1],
    group: 'rules',
  },

  ...SHARED_ATTRIBUTES,

  /**
   * `safe` sends up any card that cannot be needed, and `aces` only those. Both play a game out when
   * that is sure to succeed, which is all that `finish` does. `off` does nothing.
   */
  autoMove: { ...choice(AUTO_MOVES), group: 'settings' },
} satisfies OptionTable;

export type Values = ValuesWith<typeof options>;

/** What the player may choose. */
export type Settings = SettingsWith<typeof options>;
