import { rulesKey } from '../../core/engine.js';
import { html, nothing } from 'lit';
import { parseRules } from '../../games/klondike/engine/rules.js';
import type { TextKey } from '../../locales/texts.js';
import type { Translator } from '../../locales/translator.js';
import { OPTIONS, pageValue, type SettingName, type SettingValue } from '../../session/settings.js';
import type { View } from '../view.js';

export const valueName = (t: Translator, name: SettingName, value: SettingValue): string =>
  typeof value === 'number' ? t.number(value) : t(`${name}.${value ?? 'usual'}` as TextKey);

function control({ t, session, director }: View, name: SettingName, offered: readonly SettingValue[]) {
  const current = session.settings[name];
  if (typeof current === 'boolean') {
    const toggle = ({ target }: Event) => director.choose(name, (target as HTMLInputElement).checked);
    return html`<label>${t(name)}<input type="checkbox" name=${name} .checked=${current} @change=${toggle} /></label>`;
  }
  // The page may allow a number of passes that the list does not have.
  const values = [...new Set([...offered, pageValue(session.config, name)])];
  const pick = ({ target }: Event) =>
    director.choose(name, values[(target as HTMLSelectElement).selectedIndex]);
  return html`<label>${t(name)}<select name=${name} @change=${pick}>
    ${values.map((value) => html`<option value=${value ?? ''} .selected=${value === current}>${valueName(t, name, value)}</option>`)}
  </select></label>`;
}

/** Each group that the page offers. When it offers neither, both are shown but cannot be changed. */
export function settings(view: View) {
  const { t, session } = view;
  const isFixed = !view.has('settings') && !view.has('rules');
  const group = (name: keyof typeof OPTIONS, isDisabled: boolean) =>
    isFixed || view.has(name)
      ? html`<fieldset aria-label=${t(`button.${name}`)} ?disabled=${isFixed || isDisabled}>
          
          ${Object.entries(OPTIONS[name]).map(([setting, values]) => control(view, setting as SettingName, values as SettingValue[]))}
        </fieldset>`
      : nothing;
  const areRulesWaiting =
    rulesKey(session.rules) !== rulesKey(parseRules(session.wishes)) && session.round?.isBegun;
  return html`${group('rules', session.config.readonly)}${areRulesWaiting ? html`<p role="alert">${t('nextDeal')}</p>` : nothing}${group('settings', false)}`;
}
