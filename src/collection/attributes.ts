import { KlondikeError } from '../core/errors.js';
import { attributeName, choice, type Option, type ValuesOf } from '../session/option.js';
import { PLAYER_SETTINGS, SHARED_ATTRIBUTES } from '../session/shared-options.js';

// prettier-ignore
const NAMES = [
  'storageKey', 'urlParam', 'shareUrl', 'timeZone', 'dailyMode', 'strings', 'ui', 'lock', 'hints',
  'theme', 'tableColor', 'cardBack', 'cardFace', 'fourColor', 'stockSide', 'tap', 'sound', 'noDrag',
] as const;

export type AttributeName = (typeof NAMES)[number];

/** The attributes that the collection passes on to its games. */
export const options = {
  ...(Object.fromEntries(NAMES.map((name) => [name, SHARED_ATTRIBUTES[name]])) as Pick<
    typeof SHARED_ATTRIBUTES,
    AttributeName
  >),
  /** What completes a day: `challenge` for a goal and a move limit, or `deal` for a win of the day's deal. */
  dailyMode: choice(['challenge', 'deal']),
};

export type Values = ValuesOf<typeof options>;

/** The settings that every game has. The player chooses them once for the whole collection. */
export const SHARED_SETTINGS = Object.fromEntries(
  Object.entries<Option>({ ...SHARED_ATTRIBUTES, ...PLAYER_SETTINGS }).filter(
    ([, { group }]) => group === 'settings',
  ),
);

/** The names that `lock` accepts here. A rule such as `draw` belongs to one game, so it is locked on that game's element. */
const LOCKABLE = [...Object.keys(SHARED_SETTINGS), 'difficulty', 'winnable'].map(attributeName);

const parse = (name: AttributeName, given: unknown) =>
  (options[name] as Option).parse(given, attributeName(name), LOCKABLE);

export const DEFAULTS = Object.fromEntries(NAMES.map((name) => [name, parse(name, null)])) as Values;

/** A bad value is reported, and counts as the default. */
export function parseAttribute(
  name: AttributeName,
  given: unknown,
  report: (error: KlondikeError) => void,
): unknown {
  try {
    return given === null || given === undefined ? DEFAULTS[name] : parse(name, given);
  } catch (error) {
    if (!(error instanceof KlondikeError)) throw error;
    report(error);
    return DEFAULTS[name];
  }
}
