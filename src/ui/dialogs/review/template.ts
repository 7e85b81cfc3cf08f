import { html, nothing } from 'lit';
import type { TextKey } from '../../../locales/texts.js';
import type { Translator } from '../../../locales/translator.js';
import type { Playback } from '../../../session/scenes/playback.js';
import type { Review } from '../../../session/scenes/review.js';
import { reviewPosition } from '../../../table/scene-speech.js';
import { iconButton, plainButton } from '../../chrome/buttons.js';

function playButton(t: Translator, playback: Playback) {
  const { first, last, at, isPlaying } = playback;
  if (isPlaying) return iconButton('pause', t('review.stop'), () => playback.goTo(at));
  return iconButton('resume', t('review.play'), first < last ? () => playback.play() : undefined);
}

function playbackControls(t: Translator, review: Review) {
  const { playback, turningPoint } = review;
  const { first, last, at } = playback;
  const step = (by: number) => () => playback.goTo(playback.at + by);
  return html`<div class="transport" dir="ltr">
    ${iconButton('earlier', t('review.back'), at > first ? step(-1) : undefined)}
    ${playButton(t, playback)}
    ${iconButton('later', t('review.forward'), at < last ? step(1) : undefined)}
    <div class="track">
      ${turningPoint === undefined ? nothing : html`<i class="turning" .style=${`--_share: ${(turningPoint - first) / (last - first)}`}></i>`}
      <input
        type="range"
        min=${first}
        max=${last}
        .value=${String(at)}
        aria-label=${t('moves')}
        aria-valuetext=${reviewPosition(t, review)}
        @input=${({ target }: Event) => playback.goTo((target as HTMLInputElement).valueAsNumber)}
      />
    </div>
  </div>`;
}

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
  html`${playbackControls(t, review)}${actions(t, review, playOn)}`;
