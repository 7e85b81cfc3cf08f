// The two kinds of dialog that lie over the table.
import { html, nothing, type CSSResult } from 'lit';
import type { TextKey } from '../../../locales/texts.js';
import type { Translator } from '../../../locales/translator.js';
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

interface Overlay {
  readonly t: Translator;
  readonly kind: 'panel' | 'sheet';
  /** The class of the `<dialog>`, for its style sheet. */
  readonly name: string;
  readonly title: string;
  readonly body: unknown;
  readonly close: () => void;
}

/**
 * This does not use `showModal`, which would make the whole host page inert and show the dialog outside the
 * element. The Close button comes last, so that Tab reaches it from any line that a screen reader is on.
 */
export function overlayTemplate({ t, kind, name, title, body, close }: Overlay) {
  const isPanel = kind === 'panel';
  const onBackdrop = ({ target, currentTarget }: Event) => target === currentTarget && close();
  return html`<div class=${isPanel ? 'backdrop' : 'sheet'} @click=${onBackdrop}>
    <dialog open class=${name} part="dialog" aria-label=${title}>
      <div class="content" role="group" tabindex="-1" aria-label=${title}>${isPanel ? html`<h2>${title}</h2>` : nothing}${body}</div>
      ${closeButton(t, close)}
    </dialog>
  </div>`;
}

function overlay(kind: Overlay['kind'], { title, styles = [], open }: Definition): Dialog {
  return {
    kind,
    styles: [dialogStyles, ...styles],
    open(context) {
      const { name, close } = context;
      const contents = open(context);
      return {
        ...contents,
        render(common) {
          const { t } = common;
          return overlayTemplate({ t, kind, name, title: t(title), body: contents.body(common), close });
        },
      };
    },
  };
}

/** A dialog that dims the game, and shows its title above its body. */
export const panel = (definition: Definition): Dialog => overlay('panel', definition);

/** A dialog that leaves the game visible. Its body shows the title, so that a slot can replace it. */
export const sheet = (definition: Definition): Dialog => overlay('sheet', definition);
