import { rulesKey } from '../../../core/engine.js';
import { sayBestScore, sayLastChance } from '../../../table/speech.js';
import { readoutsOf } from '../../chrome/contents.js';
import { sheet } from '../shared/overlay.js';
import { loseStyles } from './styles.js';
import { loss } from './template.js';

export const dialog = sheet({
  title: 'lose.title',
  styles: [loseStyles],
  open({ model, host }) {
    const { variant, session, advisor, commands } = model;
    const hasVerdict = () => !!variant.solver && commands.hint.isOffered();
    return {
      body({ t, buttons, notices }) {
        const { lastChance } = advisor;
        const meanwhile = notices.hasLoadFailed ? undefined : t('thinking');
        const verdict = lastChance === undefined ? meanwhile : sayLastChance(t, session.game!, lastChance);
        const keepsScore = variant.scoring.kindUnder(rulesKey(session.rules)) !== 'points';
        const result = keepsScore ? readoutsOf(t, model, ['score', 'balance']) : [];
        const bestScore = sayBestScore(t, variant, session.game!, advisor.bestScore);
        return loss({ t, buttons, result, bestScore, verdict: hasVerdict() ? verdict : undefined });
      },
      afterRender() {
        if (!host.isConnected || !hasVerdict()) return;
        advisor.findLastChance();
        // One search at a time keeps the memory low.
        if (advisor.lastChance !== undefined) advisor.findBestScore();
      },
    };
  },
});
