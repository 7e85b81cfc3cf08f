import { sayBests, sayBestScore } from '../../../table/speech.js';
import { isMoney } from '../../chrome/contents.js';
import { dayResult } from '../shared/outcome.js';
import { sheet } from '../shared/overlay.js';
import { winStyles } from './styles.js';
import { win } from './template.js';

export const dialog = sheet({
  title: 'win.title',
  styles: [winStyles],
  open({ model, host }) {
    const { variant, options, session, statistics, advisor } = model;
    return {
      body(common) {
        const attempt = session.requireAttempt();
        return win({
          ...common,
          bests: sayBests(common.t, statistics.comparisonOf(attempt), isMoney(model)),
          isClean: attempt.isCleanWin,
          par: advisor.par,
          bestScore: sayBestScore(common.t, variant, attempt.game, advisor.bestScore),
          isDaily: !!attempt.day,
          dayResult: dayResult(model, common),
        });
      },
      afterRender() {
        if (!host.isConnected || options.current.hints === 'off') return;
        advisor.findPar();
        // One search at a time keeps the memory low.
        if (advisor.par !== undefined) advisor.findBestScore();
      },
    };
  },
});
