import { choice, unlessCleared, type OptionTable } from '../../session/option.js';
import { SHARED_ATTRIBUTES, type ValuesWith } from '../../session/shared-options.js';
import { AUTO_MOVES } from './auto-moves.js';
import { parseCells } from './engine/rules.js';

export const options = {
  /** The number of free cells: `4`, or from `1` to `3`. */
  cells: {
    parse: (given: unknown) => parseCells(unlessCleared(given)),
    values: [4, 3, 2, 1],
    group: 'rules',
    isMain: true,
  },

  ...SHARED_ATTRIBUTES,

  /**
   * `safe` sends any card that cannot be needed to its foundation, and `aces` sends only aces. Both also play
   * the rest of a game when that is sure to win, which is all that `finish` does. `off` does nothing.
   */
  autoMove: { ...choice(AUTO_MOVES), group: 'settings' },
} satisfies OptionTable;

export type Values = ValuesWith<typeof options>;
