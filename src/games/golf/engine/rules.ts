import { parseChoice } from '../../../core/choices.js';

export const RULE_NAMES = ['wrap'] as const;

export interface Rules {
  /** Whether king and ace are neighbours. */
  readonly wrap: boolean;
}

export interface RuleOptions {
  readonly wrap?: boolean | 'true' | 'false' | null;
}

const parseWrap = (value: unknown): boolean =>
  typeof value === 'boolean' ? value : parseChoice('wrap', ['false', 'true'], value) === 'true';

/** Checks the options and fills in the defaults. */
export const parseRules = (options: { readonly wrap?: unknown }): Rules =>
  Object.freeze({ wrap: parseWrap(options.wrap) });

/** Links store this code, so its form must not change. */
export const encodeRules = ({ wrap }: Rules): string => (wrap ? 'w' : 'n');

export const decodeRules = (code: string): Rules | null =>
  code === 'w' || code === 'n' ? parseRules({ wrap: code === 'w' }) : null;
