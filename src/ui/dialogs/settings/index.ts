import { rulesKey } from '../../../core/engine.js';
import type { Group } from '../../../session/option.js';
import type { Options } from '../../../session/options.js';
import { changeSettings } from '../../../session/settings.js';
import { nameOfRules } from '../shared/contents.js';
import { panel } from '../shared/overlay.js';
import { segmentedStyles } from '../shared/segmented.js';
import { Tabs, tabStyles } from '../shared/tabs.js';
import { appearanceStyles } from './appearance-styles.js';
import { settingStyles } from './styles.js';
import { sections } from './template.js';

/** Returns each group of settings that the host page offers. If it offers neither, both are shown read-only. */
function groupsOf(options: Options) {
  const isFixed = !options.offers('settings') && !options.offers('rules');
  const group = (name: Group, isLocked: boolean) =>
    isFixed || options.offers(name)
      ? { settings: options.settingsIn(name), isDisabled: isFixed || isLocked }
      : undefined;
  return { rules: group('rules', options.current.readonly), settings: group('settings', false) };
}

export const dialog = panel({
  title: 'button.settings',
  styles: [tabStyles, segmentedStyles, settingStyles, appearanceStyles],
  open({ model, update }) {
    const { variant, options, session } = model;
    const tabs = new Tabs(update);
    return {
      body({ t }) {
        const hasOtherRules = rulesKey(session.rules) !== rulesKey(options.rules);
        return tabs.render(
          t,
          sections({
            t,
            groups: groupsOf(options),
            otherRules: hasOtherRules ? nameOfRules(t, variant, session.rules) : undefined,
            scoring: variant.speech.help(t, options.rules).scoring,
            appearance: options.current,
            choose: (name, value) => changeSettings(model, { [name]: value }),
          }),
        );
      },
    };
  },
});
