import { css, html } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { SettingValue } from '../../../session/option.js';
import type { Setting } from '../../../session/options.js';
import { optionName, valueName } from './contents.js';

/** A row of radio buttons for one option. Each label has an invisible input on top of it. */
export function segmented(
  t: Translator,
  { name, value: chosen, values }: Setting,
  pick: (value: SettingValue) => void,
) {
  const choice = (value: SettingValue) =>
    html`<label><input type="radio" name=${name} value=${String(value)} .checked=${value === chosen} @change=${() => pick(value)} /><span>${valueName(t, name, value)}</span></label>`;
  return html`<div class="segmented" role="radiogroup" aria-label=${optionName(t, name)}>
    <span aria-hidden="true">${optionName(t, name)}</span>
    <div class="segments">${values.map(choice)}</div>
  </div>`;
}

export const segmentedStyles = css`
  .segments {
    display: flex;
    flex-wrap: wrap;
    border-radius: 12px;
    background: var(--_tint);
  }
  .segments label {
    position: relative;
    display: grid;
    flex: auto;
  }
  .segments input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .segments span {
    display: grid;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding-inline: 0.3em;
    border-radius: 12px;
    font-size: clamp(0.85em, 3.6cqw, 1em);
  }
  .segments :checked + span {
    border: 2px solid var(--_primary);
    padding-inline: calc(0.3em - 2px);
    background: var(--_panel);
    text-shadow: 0 0 0.5px;
  }
  .segments :focus-visible + span {
    outline: 3px solid;
    outline-offset: -2px;
  }
  .segments :disabled {
    cursor: default;
  }
  .segments :disabled + span {
    opacity: 0.5;
  }
`;
