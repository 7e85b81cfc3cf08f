// Changes the player's settings and rules.
import { badOption, needObject } from '../core/errors.js';
import type { Model } from './model.js';
import type { Option, SettingValue } from './option.js';
import { PLAYER_SETTINGS } from './shared-options.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'switcher' | 'notifier'>;

type Settings = Readonly<Record<string, SettingValue>>;

function choose(options: Model['options'], values: Settings): void {
  for (const [name, value] of Object.entries(values)) {
    if (value !== Reflect.get(options.current, name)) options.choose(name, value);
  }
}

/** The player changes settings or rules, as in the Settings dialog. */
export function changeSettings({ options, switcher, notifier }: Dependencies, values: Settings): void {
  const { dealKey } = options;
  const { difficulty } = options.current;
  choose(options, values);
  const hasNewDifficulty = options.current.difficulty !== difficulty;
  const hasOtherChanges = Object.keys(values).some((name) => name !== 'difficulty');
  if (hasOtherChanges && options.dealKey !== dealKey) void switcher.switchTo({ type: 'rules' });
  // This sends the `settings` events, which come before any `beforestart`.
  notifier.changed();
  if (hasNewDifficulty) void switcher.switchTo({ type: 'difficulty' });
}

/** The player has chosen these rules for the game that they are about to start, and for the games after it. */
export function chooseRules({ options, notifier }: Dependencies, rules: Settings): void {
  choose(options, rules);
  notifier.changed();
}

function parseSetting({ variant, options }: Dependencies, name: string, given: unknown): SettingValue {
  const names = Object.keys(options.settings);
  if (!names.includes(name)) throw badOption('a setting', `one of ${names.join(', ')}`, name);
  const option: Option = { ...variant.options, ...PLAYER_SETTINGS }[name as never];
  const current = Reflect.get(options.current, name) as SettingValue;
  // An attribute counts as on with almost any text, but here such a text is a mistake.
  if (typeof current === 'boolean' && typeof given !== 'boolean')
    throw badOption(name, 'true or false', given);
  const value = option.parse(given, name, []) as SettingValue;
  if (value === current || value === options.settings[name]) return value;
  const values = [...new Set([...option.values!, Reflect.get(options.page, name) as SettingValue])];
  if (!values.includes(value)) throw badOption(name, `one of ${values.map(String).join(', ')}`, given);
  const isIdle = variant.idleSettings?.some((idle) => idle === name);
  if (!isIdle && !options.mayChoose(name))
    throw badOption(name, `${current}, because the page does not let the player change it`, given);
  return value;
}

/** Checks all the values of `setSettings`, so that a bad one throws before anything has changed. */
export function parseSettings(deps: Dependencies, given: object): Settings {
  needObject('the settings', given);
  const parsed = Object.entries(given).map(
    ([name, value]) => [name, parseSetting(deps, name, value)] as const,
  );
  return Object.fromEntries(parsed);
}
