// The two kinds of dialog that lie over the table.
import { html, nothing, type CSSResult } from 'lit';
import type { TextKey } from '../../../locales/texts.js';
import { closeButton } from '../../chrome/buttons.js';
import type { Common } from '../../chrome/contents.js';
import type { Dialog, DialogContext, OpenDialog } from '../dialog.js';
import { dialogStyles } from './styles.js';

interface Definition {
  readonly title: TextKey;
  readonly styles?: readonly CSSResult[];
  /** Runs each time the dialog opens, so its variables are the dialog's state. `body` renders the contents. */
  open(context: DialogContext): Omit<OpenDialog, 'render'> & { body(common: Common): unknown };
}

/**
 * This does not use `showModal`, which would make the whole host page inert and show the dialog outside the
 * element. The Close button comes last, so that Tab reaches it from any line that a screen reader is on.
 */
function overlay(kind: 'panel' | 'sheet', { title, styles = [], open }: Definition): Dialog {
  const isPanel = kind === 'panel';
  return {
    kind,
    styles: [dialogStyles, ...styles],
    open(context) {
      const { name, close } = context;
      const contents = open(context);
      const onBackdrop = ({ target, currentTarget }: Event) => target === currentTarget && close();
      return {
        ...contents,
        render(common) {
          const { t } = common;
          return html`<div class=${isPanel ? 'backdrop' : 'sheet'} @click=${onBackdrop}>
            <dialog open class=${name} part="dialog" aria-label=${t(title)}>
              <div class="content" role="group" tabindex="-1" aria-label=${t(title)}>${isPanel ? html`<h2>${t(title)}</h2>` : nothing}${contents.body(common)}</div>
              ${closeButton(t, close)}
            </dialog>
          </div>`;
        },
      };
    },
  };
}

/** A dialog that dims the game, and shows its title above its body. */
export const panel = (definition: Definition): Dialog => overlay('panel', definition);

/** A dialog that leaves the game visible. Its body shows the title, so that a slot can replace it. */
export const sheet = (definition: Definition): Dialog => overlay('sheet', definition);
