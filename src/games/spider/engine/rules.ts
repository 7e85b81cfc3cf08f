import { optionText } from '../../../core/choices.js';
import { badOption } from '../../../core/errors.js';

export const SUIT_COUNTS = [1, 2, 4] as const;
export const RULE_NAMES = ['suits'] as const;

export type Suits = (typeof SUIT_COUNTS)[number];

export interface Rules {
  readonly suits: Suits;
}

export interface RuleOptions {
  readonly suits?: Suits | null;
}

export function parseSuits(value: unknown): Suits {
  const text = optionText('suits', value);
  if (/^(1|one|)$/.test(text)) return 1;
  if (/^(2|two)$/.test(text)) return 2;
  if (/^(4|four)$/.test(text)) return 4;
  throw badOption('suits', '1, 2 or 4', value);
}

/** Checks the options and fills in the default. */
export const parseRules = (options: { readonly suits?: unknown }): Rules =>
  Object.freeze({ suits: parseSuits(options.suits) });

/** Links store this code, so its form must not change. */
export const encodeRules = ({ suits }: Rules): string => String(suits);

export const decodeRules = (code: string): Rules | null =>
  /^[124]$/.test(code) ? parseRules({ suits: code }) : null;
