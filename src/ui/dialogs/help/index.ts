import { Table } from '../../../table/table.js';
import { currentRules } from '../shared/contents.js';
import { panel } from '../shared/overlay.js';
import { helpStyles } from './styles.js';
import { help } from './template.js';

export const dialog = panel({
  title: 'button.help',
  styles: [helpStyles],
  open: ({ model }) => ({
    body({ t, buttons }) {
      const { variant, session, commands } = model;
      const table = new Table(variant, session.game);
      return help({
        t,
        tutorial: buttons.tutorial,
        ...variant.speech.help(t, session.rules),
        rules: currentRules(model, t),
        pileKeys: variant.pileKeys.help(t),
        has: {
          foundation: !!table.firstToTake('foundation'),
          stock: !!table.stock,
          undo: commands.undo.isOffered(),
          hint: commands.hint.isOffered(),
        },
      });
    },
  }),
});
