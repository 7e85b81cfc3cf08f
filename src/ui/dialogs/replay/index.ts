import { openReplay } from '../../../session/scenes/replay.js';
import { sayRival } from '../../../table/challenge-speech.js';
import { reviewPosition } from '../../../table/scene-speech.js';
import { docked } from '../shared/dock.js';
import { playbackControls, playbackStyles } from '../shared/playback.js';

/** Plays the friend's game back. */
export const dialog = docked({
  title: 'rival.game',
  styles: [playbackStyles],
  open({ model }) {
    const replay = openReplay(model);
    if (!replay) return undefined;
    const attempt = model.session.requireAttempt();
    return {
      scene: replay,
      contents: (t) => ({
        position: reviewPosition(t, replay),
        lines: [sayRival(t, model.variant, attempt)],
        controls: playbackControls(t, replay.playback),
      }),
      textToSay: (t) => t('rival.game'),
      isAutomatic: () => replay.playback.isPlaying,
      focusTarget: () => '.dock input',
    };
  },
});
