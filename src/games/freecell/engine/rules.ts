import { optionText } from '../../../core/choices.js';
import { badOption } from '../../../core/errors.js';

export const RULE_NAMES = ['cells'] as const;

export type Cells = 1 | 2 | 3 | 4;

export interface Rules {
  readonly cells: Cells;
}

export type RuleOptions = { readonly [Name in keyof Rules]?: Rules[Name] | null };

const isCellCount = (text: string) => /^[1-4]$/.test(text);

export function parseCells(value: unknown): Cells {
  const text = optionText('cells', value) || '4';
  if (!isCellCount(text)) throw badOption('cells', '1, 2, 3 or 4', value);
  return Number(text) as Cells;
}

/** Checks the options and fills in the default. */
export const parseRules = (options: { readonly cells?: unknown }): Rules =>
  Object.freeze({ cells: parseCells(options.cells) });

/** Links store this code, so its form must not change. */
export const encodeRules = ({ cells }: Rules): string => String(cells);

export const decodeRules = (code: string): Rules | null =>
  isCellCount(code) ? parseRules({ cells: code }) : null;
