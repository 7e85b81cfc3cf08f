import { parseSeed } from '../core/deal.js';
import { badOption } from '../core/errors.js';
import { parseChoice, parseChoices } from '../core/choices.js';
import { parseDraw, parsePasses, parsePenalties, parseScoring } from '../games/klondike/engine/rules.js';

/** The values of each option that has a few, default first. */
export const CHOICES = {
  autoMove: ['finish', 'off', 'aces', 'safe'],
  hints: ['smart', 'fair', 'off'],
  tap: ['move', 'select'],
  theme: ['felt', 'light', 'dark', 'auto', 'contrast'],
  cardFace: ['auto', 'classic', 'large'],
  stockSide: ['left', 'right'],
  speed: ['normal', 'slow', 'fast', 'off'],
} as const;

// prettier-ignore
const CONTROLS = [
  'new', 'restart', 'undo', 'redo', 'hint', 'finish', 'pause', 'rewind', 'settings', 'rules',
  'stats', 'share', 'help', 'score', 'moves', 'time', 'dialogs',
] as const;

export type Control = (typeof CONTROLS)[number];

/** `cardFace` is the property of `card-face`. */
export const attributeName = (property: string): string => property.replace(/[A-Z]/g, '-$&').toLowerCase();

const choice =
  <Name extends keyof typeof CHOICES>(name: Name) =>
  (value: unknown) =>
    parseChoice<(typeof CHOICES)[Name][number]>(attributeName(name), CHOICES[name], value);

const flag = (value: unknown): boolean =>
  typeof value === 'string' ? value.trim().toLowerCase() !== 'false' : !!value;

const text = (name: string) => (value: unknown) => {
  const words: unknown = Array.isArray(value) ? value.join(' ') : (value ?? '');
  if (typeof words !== 'string' && typeof words !== 'number') throw badOption(name, 'a text', value);
  return String(words).trim();
};

/** Vue clears a property that holds a number by setting it to 0. */
const unlessCleared = (value: unknown) => (value === 0 ? null : value);

function parseControls(value: unknown): readonly Control[] {
  const names = parseChoices('ui', ['all', 'none', ...CONTROLS], value);
  return CONTROLS.filter((control) => !names.length || names.includes('all') || names.includes(control));
}

/** How each attribute is read. A parser throws on a bad value, and gives the default for null. */
export const PARSERS = {
  draw: (value: unknown) => parseDraw(unlessCleared(value)),
  scoring: parseScoring,
  passes: (value: unknown) => parsePasses(unlessCleared(value)),
  penalties: parsePenalties,
  seed: parseSeed,
  // These two are checked when they are dealt, since a bad one must not fall back to a default.
  deal: text('deal'),
  setupMoves: text('setup-moves'),
  winnable: flag,
  cumulative: flag,
  autoMove: choice('autoMove'),
  hints: choice('hints'),
  noUndo: flag,
  readonly: flag,
  tap: choice('tap'),
  noDrag: flag,
  ui: parseControls,
  storageKey: text('storage-key'),
  urlParam: text('url-param'),
  theme: choice('theme'),
  cardFace: choice('cardFace'),
  stockSide: choice('stockSide'),
  fourColor: flag,
  sound: flag,
};

export type ConfigName = keyof typeof PARSERS;

/** What the page asks for. */
export type Config = { readonly [Name in ConfigName]: ReturnType<(typeof PARSERS)[Name]> };

export const CONFIG_NAMES = Object.keys(PARSERS) as ConfigName[];

export const DEFAULT_CONFIG = Object.fromEntries(
  CONFIG_NAMES.map((name) => [name, PARSERS[name](null)]),
) as Config;
