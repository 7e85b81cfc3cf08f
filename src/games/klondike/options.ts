import { choice, flag, readsBack, unlessCleared, type OptionTable } from '../../session/option.js';
import { SHARED_ATTRIBUTES, type ValuesWith } from '../../session/shared-options.js';
import { AUTO_MOVES } from './auto-moves.js';
import { parseDraw, parsePasses, parsePenalties, SCORINGS, type Penalty } from './engine/rules.js';

export const options = {
  /** Cards turned by each draw: `1` or `3`, also written `one` or `three`. */
  draw: {
    parse: (given: unknown) => parseDraw(unlessCleared(given)),
    values: [1, 3],
    group: 'rules',
    isMain: true,
  },

  /** `standard`, `vegas`, `time-and-moves` or `none`. */
  scoring: { ...choice(SCORINGS), group: 'rules', isMain: true },

  /** For standard scoring, a list from `recycle` and `time`. */
  penalties: {
    parse: (given: unknown) => parsePenalties(given).join(' ') || 'none',
    ...readsBack<string | readonly Penalty[]>(''),
    values: ['none', 'time', 'recycle', 'recycle time'],
    group: 'rules',
    partOf: { name: 'scoring', value: 'standard' },
  },

  /** In Vegas, shows the balance carried from deal to deal. */
  cumulative: { ...flag(), group: 'rules', partOf: { name: 'scoring', value: 'vegas' } },

  /**
   * Passes through the stock: a whole number from 1, or `unlimited`. Unless it is set, Vegas allows
   * 1 in draw 1 and 3 in draw 3, and other scoring has no limit.
   */
  passes: {
    parse: (given: unknown) => parsePasses(unlessCleared(given)),
    values: [null, 1, 2, 3, 'unlimited'],
    group: 'rules',
  },

  ...SHARED_ATTRIBUTES,

  /**
   * `finish` plays the rest of a game when that is sure to win. `aces` also sends aces to the foundations.
   * `safe` also sends any card that cannot be needed. `off` does nothing.
   */
  autoMove: { ...choice(AUTO_MOVES), group: 'settings' },
} satisfies OptionTable;

export type Values = ValuesWith<typeof options>;
