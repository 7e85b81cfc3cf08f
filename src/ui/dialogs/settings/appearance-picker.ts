import { html, nothing } from 'lit';
import type { SettingValue } from '../../../session/option.js';
import { icon } from '../../chrome/icons.js';

interface Picker {
  /** The name of the option. */
  readonly name: string;
  readonly title: string;
  readonly choices: readonly { value: SettingValue; label: string; picture: unknown }[];
  readonly current: SettingValue;
  /** Without captions, the name of the selected picture is shown beside the title. */
  readonly hasCaptions: boolean;
  readonly pick: (value: SettingValue) => void;
}

/** A radio group of pictures. Each picture has an invisible input on top of it. */
export function appearancePicker({ name, title, choices, current, hasCaptions, pick }: Picker) {
  const chosen = hasCaptions ? undefined : choices.find(({ value }) => value === current);
  return html`<div class="picker" role="radiogroup" aria-label=${title} data-option=${name}>
    <div class="picker-title" aria-hidden="true">${title}<b>${chosen?.label}</b></div>
    <div class="choices">
      ${choices.map(
        ({ value, label, picture }) =>
          html`<label class="choice" title=${hasCaptions ? nothing : label}>
            <input type="radio" name=${name} value=${String(value)} aria-label=${label} .checked=${value === current} @change=${() => pick(value)} />
            <span class="picture" aria-hidden="true">${picture}${value === current ? icon('done') : nothing}</span>
            ${hasCaptions ? html`<span class="caption">${label}</span>` : nothing}
          </label>`,
      )}
    </div>
  </div>`;
}
