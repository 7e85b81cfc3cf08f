import { html } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { SettingValue } from '../../../session/option.js';
import type { Setting } from '../../../session/options.js';
import { optionName, valueName } from '../shared/contents.js';

/** A row of radio buttons for one rule. Each label has an invisible input on top of it. */
export function rulePicker(
  t: Translator,
  { name, value: chosen, values }: Setting,
  pick: (value: SettingValue) => void,
) {
  const choice = (value: SettingValue) =>
    html`<label><input type="radio" name=${name} value=${String(value)} .checked=${value === chosen} @change=${() => pick(value)} /><span>${valueName(t, name, value)}</span></label>`;
  return html`<div class="rule" role="radiogroup" aria-label=${optionName(t, name)}>
    <span aria-hidden="true">${optionName(t, name)}</span>
    <div class="segments">${values.map(choice)}</div>
  </div>`;
}
