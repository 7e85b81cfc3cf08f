import { parsePasses, type Passes } from '../../../core/passes.js';

export type { Passes };

export const RULE_NAMES = ['passes'] as const;
const DEFAULT_PASSES = 3;

export interface Rules {
  readonly passes: Passes;
}

export interface RuleOptions {
  readonly passes?: Passes | null;
}

/** Checks the options and fills in the defaults. */
export const parseRules = (options: { readonly passes?: unknown }): Rules =>
  Object.freeze({ passes: parsePasses(options.passes) ?? DEFAULT_PASSES });

/** Links store this code, so its form must not change. */
export const encodeRules = ({ passes }: Rules): string => (passes === 'unlimited' ? 'u' : String(passes));

export function decodeRules(code: string): Rules | null {
  if (code === 'u') return parseRules({ passes: 'unlimited' });
  return /^[1-9]\d{0,14}$/.test(code) ? parseRules({ passes: code }) : null;
}
