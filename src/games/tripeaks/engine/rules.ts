export const RULE_NAMES = [] as const;

/** There is nothing to choose. */
export type Rules = Record<never, never>;

const RULES: Rules = Object.freeze({});

/** Links hold this, so it is fixed. */
const RULE_CODE = '0';

export const parseRules = (): Rules => RULES;
export const encodeRules = (): string => RULE_CODE;
export const decodeRules = (code: string): Rules | null => (code === RULE_CODE ? RULES : null);
