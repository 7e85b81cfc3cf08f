import { html } from 'lit';
import type { TextKey } from '../../../locales/texts.js';
import type { Translator } from '../../../locales/translator.js';
import type { Review } from '../../../session/scenes/review.js';
import { plainButton } from '../../chrome/buttons.js';
import { playbackControls } from '../shared/playback.js';

/** Renders the two most useful actions. The same two button nodes are reused, so that the focus is not lost. */
function actions(t: Translator, review: Review, playOn: (() => void) | undefined) {
  const { isShowingWin, isAtTurningPoint, turningPoint, hasWin, finding } = review;
  const seeKey = finding !== 'pending' && finding?.kind === 'mistake' ? 'review.see' : 'review.seeLastKnown';
  const offers: (readonly [TextKey, () => void] | false | undefined)[] = [
    turningPoint !== undefined && !isAtTurningPoint && [seeKey, () => review.goToTurningPoint()],
    playOn && ['review.playOn', playOn],
    isShowingWin
      ? ['review.mine', () => review.showOwnGame()]
      : hasWin && ['review.showMe', () => review.showWin()],
  ];
  const buttons = offers
    .filter((offer) => !!offer)
    .slice(0, 2)
    .map(([key, run], index) => plainButton(t(key), run, { isPrimary: !index }));
  return html`<div class="actions">${buttons}</div>`;
}

export const reviewControls = (t: Translator, review: Review, playOn: (() => void) | undefined) =>
  html`${playbackControls(t, review.playback, review.turningPoint)}${actions(t, review, playOn)}`;
