import { css, html, nothing } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { Playback } from '../../../session/scenes/playback.js';
import { reviewPosition } from '../../../table/scene-speech.js';
import { iconButton } from '../../chrome/buttons.js';

function playButton(t: Translator, playback: Playback) {
  const { first, last, at, isPlaying } = playback;
  if (isPlaying) return iconButton('pause', t('review.stop'), () => playback.goTo(at));
  return iconButton('resume', t('review.play'), first < last ? () => playback.play() : undefined);
}

/** `turningPoint` is the move count to mark on the slider. */
export function playbackControls(t: Translator, playback: Playback, turningPoint?: number) {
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
        aria-valuetext=${reviewPosition(t, { playback })}
        @input=${({ target }: Event) => playback.goTo((target as HTMLInputElement).valueAsNumber)}
      />
    </div>
  </div>`;
}

/** The playback buttons and the slider. */
export const playbackStyles = css`
  .transport {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 6px;
  }
  .track {
    position: relative;
    flex: 1 6em;
  }
  .track input {
    display: block;
    width: 100%;
    height: 44px;
    margin: 0;
    accent-color: var(--_primary);
    cursor: pointer;
    touch-action: none;
  }
  /* This marks the last position known to be winnable. The slider's thumb is about 16px wide. */
  .turning {
    position: absolute;
    top: 3px;
    left: calc(2px + (100% - 16px) * var(--_share));
    border: 6px solid #0000;
    border-top: 9px solid #e5484d;
    forced-color-adjust: none;
  }
`;
