import { rulesKey } from '../../../core/engine.js';
import { changeSetting } from '../../../session/commands.js';
import type { Group } from '../../../session/option.js';
import type { Options } from '../../../session/options.js';
import { currentRules } from '../shared/contents.js';
import { panel } from '../shared/overlay.js';
import { appearanceStyles } from './appearance-styles.js';
import { settingStyles } from './styles.js';
import { settings } from './template.js';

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
  styles: [settingStyles, appearanceStyles],
  open: ({ model }) => ({
    body({ t }) {
      const { options, session } = model;
      return settings({
        t,
        groups: groupsOf(options),
        otherRules: rulesKey(session.rules) === rulesKey(options.rules) ? undefined : currentRules(model, t),
        appearance: options.current,
        choose: (name, value) => changeSetting(model, name, value),
      });
    },
  }),
});
