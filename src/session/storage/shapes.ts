// Checks the shape of stored JSON, which may have been damaged.
import { isObject } from '../../core/errors.js';

export interface Check {
  (value: unknown): boolean;
  /** The checks of an object's fields, or the check of each item of a list. `faultIn` follows them. */
  readonly fields?: Record<string, Check>;
  readonly each?: Check;
}

const THOUSAND_YEARS_MS = 1000 * 365 * 86_400_000;

export const isText = (value: unknown): value is string => typeof value === 'string';
export const isNumber: Check = Number.isFinite;
export const isWhole: Check = Number.isSafeInteger;
export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
export const isDuration: Check = (value) => isNumber(value) && Number(value) >= 0;
/** A time from any clock, however wrong, that is still small enough to count up from. */
export const isStamp: Check = (value) => isCount(value) && value < Date.now() + THOUSAND_YEARS_MS;
export const isFlag: Check = (value) => typeof value === 'boolean';

export const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);

export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);

export const oneOf =
  (values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);

export const mapOf = (each: Check): Check =>
  Object.assign((value: unknown) => isObject(value) && Object.values(value).every(each), { each });

export const listOf = (each: Check): Check =>
  Object.assign((value: unknown) => Array.isArray(value) && value.every(each), { each });

export const shaped = (fields: Record<string, Check>): Check =>
  Object.assign(
    (value: unknown) =>
      isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name])),
    { fields },
  );

/** The path to the first damaged field of a value that fails the check, such as `['round', 'moveCount']`. */
export function faultIn({ fields, each }: Check, value: unknown): string[] {
  if (typeof value !== 'object' || !value) return [];
  for (const name of Object.keys(fields ?? value)) {
    const [check, part] = [fields?.[name] ?? each, Reflect.get(value, name) as unknown];
    if (check && !check(part)) return [name, ...faultIn(check, part)];
  }
  return [];
}
