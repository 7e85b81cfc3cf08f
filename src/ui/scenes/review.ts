import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import type { Playback } from '../../session/scenes/playback.js';
import type { Review } from '../../session/scenes/review.js';
import { reviewPosition } from '../../table/scene-speech.js';
import { iconButton, plainButton } from '../chrome/buttons.js';

/** Where on the slider the win was thrown away, from 0 to 1. */
function turningShare({ finding, playback: { first, last }, isShowingWin }: Review): number | undefined {
  if (isShowingWin || finding === 'pending' || finding?.kind !== 'thrown') return undefined;
  return (finding.before.moveCount - first) / (last - first);
}

function playButton(t: Translator, playback: Playback) {
  const { first, last, at, isPlaying } = playback;
  if (isPlaying) return iconButton('pause', t('review.stop'), () => playback.goTo(at));
  return iconButton('resume', t('review.play'), first < last ? () => playback.play() : undefined);
}

function transport(t: Translator, review: Review) {
  const { playback } = review;
  const { first, last, at } = playback;
  const step = (by: number) => () => playback.goTo(playback.at + by);
  const share = turningShare(review);
  return html`<div class="transport" dir="ltr">
    ${iconButton('earlier', t('review.back'), at > first ? step(-1) : undefined)}
    ${playButton(t, playback)}
    ${iconButton('later', t('review.forward'), at < last ? step(1) : undefined)}
    <div class="track">
      ${share === undefined ? nothing : html`<i class="turning" .style=${`--_share: ${share}`}></i>`}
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

/** Each button stays one node whatever it says, and so keeps the focus. */
function actions(t: Translator, review: Review, playOn: (() => void) | undefined) {
  const { finding, isShowingWin, isAtTurningPoint } = review;
  const found = finding === 'pending' ? undefined : finding;
  const isUnseen = found?.kind === 'thrown' && !isAtTurningPoint && !isShowingWin;
  const first =
    isUnseen && !playOn
      ? plainButton(t('review.see'), () => review.goToTurningPoint(), { isPrimary: true })
      : playOn && plainButton(t('review.playOn'), playOn, { isPrimary: isAtTurningPoint });
  const again = isUnseen && playOn && plainButton(t('review.see'), () => review.goToTurningPoint());
  const other = isShowingWin
    ? plainButton(t('review.mine'), () => review.showOwnGame())
    : found?.win && plainButton(t('review.showMe'), () => review.showWin());
  return html`<div class="actions">${first}${again || other}</div>`;
}

export const reviewControls = (t: Translator, review: Review, playOn: (() => void) | undefined) =>
  html`${transport(t, review)}${actions(t, review, playOn)}`;
