import { SHARED_ATTRIBUTES } from '../../session/shared-options.js';

/** TriPeaks has no rule to choose. */
export const options = SHARED_ATTRIBUTES;
