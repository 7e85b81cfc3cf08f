import { openReview } from '../../../session/scenes/review.js';
import { reviewPosition, reviewText } from '../../../table/scene-speech.js';
import { spoken } from '../../../table/speech.js';
import { docked } from '../shared/dock.js';
import { playbackStyles } from '../shared/playback.js';
import { reviewControls } from './template.js';

export const dialog = docked({
  title: 'button.review',
  styles: [playbackStyles],
  open({ model }) {
    const { variant, commands } = model;
    const { playOn } = commands;
    const review = openReview(model);
    if (!review) return undefined;
    return {
      scene: review,
      contents: (t) => ({
        position: reviewPosition(t, review),
        lines: reviewText(t, variant, review, { isWritten: true }),
        controls: reviewControls(t, review, playOn.isOffered() ? playOn.run : undefined),
      }),
      textToSay: (t) => spoken(...reviewText(t, variant, review)),
      isAutomatic: () => review.playback.isPlaying,
      focusTarget: () => '.dock input',
    };
  },
});
