// Checks the shape of stored JSON, which may have been damaged.
import { isObject } from '../../core/errors.js';

export type Check = (value: unknown) => boolean;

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

export const mapOf =
  (check: Check): Check =>
  (value) =>
    isObject(value) && Object.values(value).every(check);

export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

export const shaped =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
