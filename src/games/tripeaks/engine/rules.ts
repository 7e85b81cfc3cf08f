export const RULE_NAMES = [] as const;

/** TriPeaks has no rule options. */
export type Rules = Record<never, never>;

const RULES: Rules = Object.freeze({});

/** Links store this code, so it must not change. */
const RULE_CODE = '0';

export const parseRules = (): Rules => RULES;
export const encodeRules = (): string => RULE_CODE;
export const decodeRules = (code: string): Rules | null => (code === RULE_CODE ? RULES : null);
