import { html, nothing } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import { openTutorial, type Tutorial } from '../../../session/scenes/tutorial.js';
import { tutorialText } from '../../../table/scene-speech.js';
import { plainButton } from '../../chrome/buttons.js';
import { meter } from '../../chrome/figures.js';
import { docked } from '../shared/dock.js';
import { tutorialStyles } from './styles.js';

const PRIMARY_BUTTON = '.dock [part~=primary]';

function contents(t: Translator, tutorial: Tutorial, leave: () => void) {
  const { lesson, progress, canShowEnding } = tutorial;
  const ends = html`<div class="actions">
    ${plainButton(t('tutorial.leave'), leave, { isPrimary: true })}
    ${canShowEnding ? plainButton(t('tutorial.watch'), () => tutorial.showEnding()) : nothing}
  </div>`;
  return {
    position: lesson ? t('tutorial.step', { number: progress.done + 1, total: progress.count }) : '',
    lines: [tutorialText(t, tutorial)],
    controls: lesson ? meter(progress.done / progress.count) : ends,
  };
}

export const dialog = docked({
  title: 'button.tutorial',
  styles: [tutorialStyles],
  open({ model, host, board, translator, say }) {
    const { scenes } = model;
    const tutorial = openTutorial(model);
    if (!tutorial) return undefined;
    return {
      scene: tutorial,
      entrance: 'deal',
      celebrates: true,
      introduction: 'tutorial.keys',
      contents: (t) => contents(t, tutorial, scenes.close),
      textToSay: (t) => tutorialText(t, tutorial),
      isAutomatic: () => tutorial.isEndingShown,
      focusTarget: () => PRIMARY_BUTTON,
      // The focus goes to the card that the lesson is about, and after the last lesson to the primary button.
      afterStep() {
        const { lesson, isEndingShown } = tutorial;
        if (!host.shadowRoot!.activeElement || isEndingShown) return;
        if (lesson) board.moveFocus(board.table.gestureFor(lesson.move)!.from);
        else host.shadowRoot!.querySelector<HTMLElement>(PRIMARY_BUTTON)!.focus({ preventScroll: true });
      },
      onClose() {
        if (!scenes.current) say(translator()('say.resumed'));
      },
    };
  },
});
