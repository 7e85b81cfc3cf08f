import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { TextKey } from '../../../locales/texts.js';
import type { Translator } from '../../../locales/translator.js';
import type { Group, Section, SettingValue } from '../../../session/option.js';
import type { Setting } from '../../../session/options.js';
import { optionName, valueName } from '../shared/contents.js';
import { segmented } from '../shared/segmented.js';
import type { Tab } from '../shared/tabs.js';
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
  readonly otherRules: string | undefined;
  /** Explains the scoring of the next deal. */
  readonly scoring: string;
  readonly appearance: Appearance;
  readonly choose: (name: string, value: SettingValue) => void;
}

/** The text key of each section's title, in the order of the tabs. */
const TITLES: Record<Section | 'rules', TextKey> = {
  general: 'section.screen',
  play: 'section.play',
  appearance: 'section.looks',
  rules: 'button.rules',
};

/** These come first in their sections, in this order. The other settings follow in the order of their table. */
const LEADING = ['sound', 'speed', 'showTime', 'showScore', 'tap', 'autoMove'];

const rankOf = ({ name }: Setting) => (LEADING.includes(name) ? LEADING.indexOf(name) : LEADING.length);

function pictureName(t: Translator, name: string, value: SettingValue): string {
  if (name === 'fourColor') return t(value ? 'fourColor' : 'twoColor');
  return valueName(t, name, value);
}

function control({ t, appearance, choose }: Settings, setting: Setting) {
  const { name, value: current, values } = setting;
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
    return html`<label>${optionName(t, name)}<input type="checkbox" role="switch" name=${name} .checked=${current} @change=${toggle} /></label>`;
  }
  if (values.length <= 2 || values.every((value) => typeof value === 'number')) {
    return segmented(t, setting, (value) => choose(name, value));
  }
  const pick = ({ target }: Event) => choose(name, values[(target as HTMLSelectElement).selectedIndex]);
  return html`<label class="list"><span>${optionName(t, name)}</span><select name=${name} @change=${pick}>
    ${values.map((value) => html`<option value=${value ?? ''} .selected=${value === current}>${valueName(t, name, value)}</option>`)}
  </select></label>`;
}

const aboutRules = ({ t, otherRules, scoring }: Settings) =>
  html`${otherRules ? html`<p class="pending" role="alert">${t('nextDeal')} <span>${t('thisDeal')}: <b>${otherRules}</b></span></p>` : nothing}
  ${scoring ? html`<p class="scoring">${scoring}</p>` : nothing}`;

function section(shown: Settings, name: Section | 'rules'): Tab | undefined {
  const { t, groups, appearance } = shown;
  const group = name === 'rules' ? groups.rules : groups.settings;
  const settings = group?.settings.filter((setting) => name === 'rules' || setting.section === name);
  if (!settings?.length) return undefined;
  // The controls are keyed, because one rule can bring in another, and the focus must stay on its control.
  const controls = repeat(
    settings.sort((a, b) => rankOf(a) - rankOf(b)),
    (setting) => setting.name,
    (setting) => control(shown, setting),
  );
  const content =
    name === 'appearance'
      ? html`<fieldset class="appearance" role="none" ?disabled=${group?.isDisabled}>${preview(appearance)}${controls}</fieldset>`
      : html`<fieldset class="rows" role="none" ?disabled=${group?.isDisabled}>${controls}</fieldset>
          ${name === 'rules' ? aboutRules(shown) : nothing}`;
  return { name, label: t(TITLES[name]), content };
}

/** The sections that have something to choose. */
export const sections = (shown: Settings): Tab[] =>
  (Object.keys(TITLES) as (keyof typeof TITLES)[]).flatMap((name) => section(shown, name) ?? []);
