import { flag, type OptionTable } from '../../session/option.js';
import { SHARED_ATTRIBUTES, type SettingsWith } from '../../session/shared-options.js';

export const options = {
  /** King and ace are neighbours. */
  wrap: { ...flag(), group: 'rules' },

  ...SHARED_ATTRIBUTES,
} satisfies OptionTable;

/** What the player may choose. */
export type Settings = SettingsWith<typeof options>;
