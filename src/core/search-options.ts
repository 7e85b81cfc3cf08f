// Reads the options that the solver's public functions share.
import { parseChoice } from './choices.js';
import { badOption, isObject, needObject } from './errors.js';
import { runInSlices, type Work } from './slices.js';
import type { AbortOptions, HintMode } from './solver.js';

export const parseHintMode = (mode: unknown): HintMode => parseChoice('mode', ['smart', 'fair'], mode);

/**
 * `start` is called inside this async function, so that bad arguments reject the promise instead of throwing.
 */
export async function runSearch<Result>(options: AbortOptions, start: () => Work<Result>): Promise<Result> {
  needObject('options', options);
  const { signal } = options;
  if (signal != null && !(isObject(signal) && 'aborted' in signal)) {
    throw badOption('signal', 'an AbortSignal', signal);
  }
  return runInSlices(start(), signal);
}
