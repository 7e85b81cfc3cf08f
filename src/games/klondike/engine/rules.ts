import { badOption } from '../../../core/errors.js';
import { optionText, parseChoice, parseChoices } from '../../../core/choices.js';
import { parsePasses, type Passes } from '../../../core/passes.js';

export { parsePasses, type Passes };

export const SCORINGS = ['standard', 'vegas', 'time-and-moves', 'none'] as const;
const PENALTIES = ['recycle', 'time'] as const;
export const RULE_NAMES = ['draw', 'scoring', 'passes', 'penalties'] as const;

export type Draw = 1 | 3;
export type Scoring = (typeof SCORINGS)[number];
export type Penalty = (typeof PENALTIES)[number];

export interface Rules {
  readonly draw: Draw;
  readonly scoring: Scoring;
  readonly passes: Passes;
  readonly penalties: readonly Penalty[];
}

export type RuleOptions = { readonly [Name in keyof Rules]?: Rules[Name] | null };

export function parseDraw(value: unknown): Draw {
  const text = optionText('draw', value);
  if (/^(1|one|)$/.test(text)) return 1;
  if (/^(3|three)$/.test(text)) return 3;
  throw badOption('draw', '1 or 3', value);
}

const parseScoring = (value: unknown): Scoring => parseChoice('scoring', SCORINGS, value);

export function parsePenalties(value: unknown): Penalty[] {
  return parseChoices('penalties', PENALTIES, value === 'none' ? '' : value);
}

/** Checks the options and fills in the defaults. */
export function parseRules(options: { readonly [Name in keyof Rules]?: unknown }): Rules {
  const draw = parseDraw(options.draw);
  const scoring = parseScoring(options.scoring);
  const penalties = parsePenalties(options.penalties);
  return Object.freeze({
    draw,
    scoring,
    passes: parsePasses(options.passes) ?? (scoring === 'vegas' ? draw : 'unlimited'),
    penalties: Object.freeze(scoring === 'standard' ? penalties : []),
  });
}

/**
 * Links store this code, so its form must not change: the draw, the scoring, the passes and the penalties.
 */
export function encodeRules({ draw, scoring, passes, penalties }: Rules): string {
  const initials = penalties.map((name) => name[0]);
  return [draw, scoring[0], passes === 'unlimited' ? 'u' : passes, ...initials].join('');
}

export function decodeRules(code: string): Rules | null {
  const [, draw, scoring, passes, penalties] = /^([13])([svtn])(u|\d+)(r?t?)$/.exec(code) ?? [];
  if (!draw) return null;
  return parseRules({
    draw,
    scoring: SCORINGS.find((name) => name[0] === scoring),
    passes: passes === 'u' ? 'unlimited' : passes,
    penalties: PENALTIES.filter((name) => penalties.includes(name[0])),
  });
}
