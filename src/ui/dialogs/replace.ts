import { html } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { plainButton } from '../chrome/buttons.js';

/** Asks for confirmation before a new game replaces a saved game that is not on screen. */
export const replaceQuestion = (t: Translator, answer: (answer: 'replace' | 'resume') => void) =>
  html`<p role="alert">${t('waiting.replace')}</p>
    <div class="actions">
      ${plainButton(t('waiting.back'), () => answer('resume'), { isPrimary: true })}
      ${plainButton(t('button.new'), () => answer('replace'))}
    </div>`;
