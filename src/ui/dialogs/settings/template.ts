import { html, nothing } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { Group, Section, SettingValue } from '../../../session/option.js';
import type { Setting } from '../../../session/options.js';
import { ruleList, type Figure } from '../../chrome/figures.js';
import { optionName, valueName } from '../shared/contents.js';
import { appearancePicker } from './appearance-picker.js';
import { PICTURES, preview, type Appearance } from './appearance-pictures.js';

export interface SettingGroup {
  readonly settings: readonly Setting[];
  readonly isDisabled: boolean;
}

interface Settings {
  readonly t: Translator;
  readonly groups: Readonly<Record<Group, SettingGroup | undefined>>;
  /** The rules of the current game. They are set only when they differ from the rules chosen for the next deal. */
  readonly otherRules: readonly Figure[] | undefined;
  readonly appearance: Appearance;
  readonly choose: (name: string, value: SettingValue) => void;
}

const SECTIONS: readonly Section[] = ['looks', 'play', 'screen'];

const isFlag = ({ value }: Setting) => typeof value === 'boolean';

function pictureName(t: Translator, name: string, value: SettingValue): string {
  if (name === 'fourColor') return t(value ? 'fourColor' : 'twoColor');
  return valueName(t, name, value);
}

function control({ t, appearance, choose }: Settings, { name, value: current, values }: Setting) {
  const pictures = PICTURES[name];
  if (pictures) {
    return appearancePicker({
      name,
      title: name === 'fourColor' ? t('suitColors') : optionName(t, name),
      choices: values.map((value) => ({
        value,
        label: pictureName(t, name, value),
        picture: pictures.draw(value, appearance),
      })),
      current,
      hasCaptions: !!pictures.hasCaptions,
      pick: (value) => choose(name, value),
    });
  }
  if (typeof current === 'boolean') {
    const toggle = ({ target }: Event) => choose(name, (target as HTMLInputElement).checked);
    return html`<label>${optionName(t, name)}<input type="checkbox" name=${name} .checked=${current} @change=${toggle} /></label>`;
  }
  const pick = ({ target }: Event) => choose(name, values[(target as HTMLSelectElement).selectedIndex]);
  return html`<label class="list"><span>${optionName(t, name)}</span><select name=${name} @change=${pick}>
    ${values.map((value) => html`<option value=${value ?? ''} .selected=${value === current}>${valueName(t, name, value)}</option>`)}
  </select></label>`;
}

function section(shown: Settings, name: Section | 'rules', group: SettingGroup | undefined) {
  const { t, appearance } = shown;
  const settings = group?.settings.filter((setting) => name === 'rules' || setting.section === name);
  if (!settings?.length) return nothing;
  const listsFirst = [...settings.filter((setting) => !isFlag(setting)), ...settings.filter(isFlag)];
  return html`<fieldset class=${name === 'looks' ? name : nothing} ?disabled=${group?.isDisabled}>
    <legend><h3>${t(name === 'rules' ? 'button.rules' : `section.${name}`)}</h3></legend>
    <div class="controls">
      ${name === 'looks' ? preview(appearance) : nothing}${listsFirst.map((setting) => control(shown, setting))}
    </div>
  </fieldset>`;
}

const rulesOfThisGame = ({ t, otherRules }: Settings) =>
  otherRules
    ? html`<p role="alert">${t('nextDeal')}</p><h3>${t('thisDeal')}</h3>${ruleList(otherRules)}`
    : nothing;

export const settings = (shown: Settings) =>
  html`${section(shown, 'rules', shown.groups.rules)}${rulesOfThisGame(shown)}${SECTIONS.map((name) => section(shown, name, shown.groups.settings))}`;
