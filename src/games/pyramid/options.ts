import { unlessCleared, type OptionTable } from '../../session/option.js';
import { SHARED_ATTRIBUTES } from '../../session/shared-options.js';
import { parseRules } from './engine/rules.js';

export const options = {
  /** Passes through the stock: a whole number from 1, or `unlimited`. */
  passes: {
    parse: (given: unknown) => parseRules({ passes: unlessCleared(given) }).passes,
    values: [1, 2, 3, 'unlimited'],
    group: 'rules',
    isMain: true,
  },

  ...SHARED_ATTRIBUTES,
} satisfies OptionTable;
