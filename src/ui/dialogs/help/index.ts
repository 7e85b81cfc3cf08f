import { sayGoal } from '../../../table/challenge-speech.js';
import { Table } from '../../../table/table.js';
import { currentRules } from '../shared/contents.js';
import { panel } from '../shared/overlay.js';
import { Tabs, tabStyles } from '../shared/tabs.js';
import { gestureTexts } from './gestures.js';
import { helpStyles } from './styles.js';
import { sections } from './template.js';

export const dialog = panel({
  title: 'button.help',
  styles: [tabStyles, helpStyles],
  open({ model, update }) {
    const { variant, options, session, commands } = model;
    const tabs = new Tabs(update);
    return {
      body({ t, buttons }) {
        const table = new Table(variant, session.game);
        return tabs.render(
          t,
          sections({
            t,
            tutorial: buttons.tutorial,
            goal: session.attempt ? sayGoal(t, variant, session.attempt) : '',
            ...variant.speech.help(t, session.rules),
            rules: currentRules(model, t),
            gestures: gestureTexts(variant, options.current).map((key) => t(key)),
            pileKeys: variant.pileKeys.help(t),
            has: {
              foundation: !!table.firstToTake('foundation'),
              stock: !!table.stock,
              undo: commands.undo.isOffered(),
              hint: commands.hint.isOffered(),
            },
          }),
        );
      },
    };
  },
});
