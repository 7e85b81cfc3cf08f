import { html, nothing } from 'lit';
import type { TextKey } from '../../locales/texts.js';
import type { Translator } from '../../locales/translator.js';
import type { Group, SettingValue } from '../../session/option.js';
import type { Setting } from '../../session/options.js';
import { ruleList, type Figure } from '../chrome/figures.js';

export interface SettingGroup {
  readonly settings: readonly Setting[];
  readonly isDisabled: boolean;
}

interface Settings {
  readonly t: Translator;
  readonly groups: Readonly<Record<Group, SettingGroup | undefined>>;
  /** The rules of the game on the table, when they are not those chosen for the next deal. */
  readonly otherRules: readonly Figure[] | undefined;
  readonly choose: (name: string, value: SettingValue) => void;
}

export const optionName = (t: Translator, name: string): string => t(name as TextKey);

export const valueName = (t: Translator, name: string, value: SettingValue): string =>
  typeof value === 'number' ? t.number(value) : t(`${name}.${value ?? 'usual'}` as TextKey);

const isFlag = ({ value }: Setting) => typeof value === 'boolean';

function control({ t, choose }: Settings, { name, value: current, values }: Setting) {
  if (typeof current === 'boolean') {
    const toggle = ({ target }: Event) => choose(name, (target as HTMLInputElement).checked);
    return html`<label>${optionName(t, name)}<input type="checkbox" name=${name} .checked=${current} @change=${toggle} /></label>`;
  }
  const pick = ({ target }: Event) => choose(name, values[(target as HTMLSelectElement).selectedIndex]);
  return html`<label class="list"><span>${optionName(t, name)}</span><select name=${name} @change=${pick}>
    ${values.map((value) => html`<option value=${value ?? ''} .selected=${value === current}>${valueName(t, name, value)}</option>`)}
  </select></label>`;
}

function fieldset(shown: Settings, name: Group) {
  const { t, groups } = shown;
  if (!groups[name]) return nothing;
  const { settings, isDisabled } = groups[name];
  const listsFirst = [...settings.filter((setting) => !isFlag(setting)), ...settings.filter(isFlag)];
  return html`<fieldset aria-label=${t(`button.${name}`)} ?disabled=${isDisabled}>
    ${listsFirst.map((setting) => control(shown, setting))}
  </fieldset>`;
}

export const settings = (shown: Settings) =>
  html`${fieldset(shown, 'rules')}${shown.otherRules ? html`<p role="alert">${shown.t('nextDeal')}</p><h3>${shown.t('thisDeal')}</h3>${ruleList(shown.otherRules)}` : nothing}${fieldset(shown, 'settings')}`;
