import { flag, type OptionTable } from '../../session/option.js';
import { SHARED_ATTRIBUTES } from '../../session/shared-options.js';

export const options = {
  /** King and ace are neighbours. */
  wrap: { ...flag(), group: 'rules', isMain: true },

  ...SHARED_ATTRIBUTES,
} satisfies OptionTable;
