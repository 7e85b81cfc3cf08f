// Values that several dialogs show.
import type { TextKey } from '../../../locales/texts.js';
import type { Translator } from '../../../locales/translator.js';
import { hasDaily } from '../../../session/daily.js';
import type { Model } from '../../../session/model.js';
import type { SettingValue } from '../../../session/option.js';
import type { Variant } from '../../../variant.js';
import { rulesSummary, type Common } from '../../chrome/contents.js';
import type { Figure } from '../../chrome/figures.js';

export const optionName = (t: Translator, name: string): string => t(name as TextKey);

export const valueName = (t: Translator, name: string, value: SettingValue): string =>
  typeof value === 'number' ? t.number(value) : t(`${name}.${value ?? 'usual'}`.replace(' ', '-') as TextKey);

/** Returns the name and value of each rule of the current game that Settings can show. */
export const currentRules = ({ options, session }: Model, t: Translator): Figure[] =>
  options
    .settingsOfRules(session.rules)
    .map(([name, value]) => [optionName(t, name), valueName(t, name, value)]);

/** A summary leaves out the usual rules, so it can be empty. */
export const nameOfRules = (t: Translator, variant: Variant, rules: object): string =>
  rulesSummary(t, variant, rules) || t('standardRules');

export const dailyIfOffered = ({ options }: Model, { daily }: Common) =>
  hasDaily(options.page) ? daily : undefined;
