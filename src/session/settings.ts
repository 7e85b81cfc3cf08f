import { isObject } from '../core/errors.js';
import { SCORINGS } from '../games/klondike/engine/rules.js';
import { CHOICES, type Config } from './option-table.js';

const FLAG = [false, true] as const;

/** What the player may choose, under the `ui` name of each group. */
export const OPTIONS = {
  rules: { draw: [1, 3], scoring: SCORINGS, passes: [null, 1, 2, 3, 'unlimited'], winnable: FLAG },
  settings: {
    theme: CHOICES.theme,
    cardFace: CHOICES.cardFace,
    stockSide: CHOICES.stockSide,
    tap: CHOICES.tap,
    autoMove: CHOICES.autoMove,
    speed: CHOICES.speed,
    fourColor: FLAG,
    sound: FLAG,
    noDrag: FLAG,
    showTime: FLAG,
    showScore: FLAG,
  },
} as const;

interface PlayerOnly {
  readonly speed: (typeof CHOICES.speed)[number];
  readonly showTime: boolean;
  readonly showScore: boolean;
}

const WITHOUT_ATTRIBUTE: PlayerOnly = { speed: 'normal', showTime: true, showScore: true };

export type SettingName = keyof typeof OPTIONS.rules | keyof typeof OPTIONS.settings;
export type Settings = Pick<Config & PlayerOnly, SettingName>;
export type SettingValue = Settings[SettingName];

/** The player's choices, each with the page's value at the time it was made. */
export type Choices = { readonly [Name in SettingName]?: { value: SettingValue; page: SettingValue } };

const VALUES: Record<SettingName, readonly SettingValue[]> = { ...OPTIONS.rules, ...OPTIONS.settings };

export const SETTING_NAMES = Object.keys(VALUES) as SettingName[];

export const groupOf = (name: SettingName) => (name in OPTIONS.rules ? 'rules' : 'settings');

export const pageValue = (config: Config, name: SettingName): SettingValue =>
  ({ ...config, ...WITHOUT_ATTRIBUTE })[name];

/** A choice holds while its control is offered and the page has not changed its own mind. */
export function settingsInForce(config: Config, choices: Choices): Settings {
  const entries = SETTING_NAMES.map((name) => {
    const page = pageValue(config, name);
    const choice = choices[name];
    return [name, choice?.page === page && config.ui.includes(groupOf(name)) ? choice.value : page];
  });
  return Object.fromEntries(entries) as Settings;
}

/** Going back to the page's value is no choice of one's own. */
export function withChoice(
  choices: Choices,
  config: Config,
  name: SettingName,
  value: SettingValue,
): Choices {
  const page = pageValue(config, name);
  const next = { ...choices, [name]: { value, page } };
  if (value === page) delete next[name];
  return next;
}

export const areChoices = (choices: unknown): boolean =>
  isObject(choices) &&
  Object.entries(choices).every(
    ([name, choice]) =>
      Object.hasOwn(VALUES, name) &&
      isObject(choice) &&
      VALUES[name as SettingName].includes(choice.value as SettingValue),
  );
