import { SHARED_ATTRIBUTES, type SettingsWith } from '../../session/shared-options.js';

/** TriPeaks has no rule to choose. */
export const options = SHARED_ATTRIBUTES;

/** What the player may choose. */
export type Settings = SettingsWith<typeof options>;
