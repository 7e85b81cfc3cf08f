import type { Translator } from '../../../locales/translator.js';
import { importData } from '../../../session/sync.js';
import { isMoney } from '../../chrome/contents.js';
import { currentRules, dailyIfOffered } from '../shared/contents.js';
import { panel } from '../shared/overlay.js';
import { backup, type RestoreOutcome } from './backup.js';
import { statsStyles } from './styles.js';
import { statistics } from './template.js';

export const dialog = panel({
  title: 'button.stats',
  styles: [statsStyles],
  open({ model, say, update }) {
    const { variant, options, store, session, statistics: owner } = model;
    /** The question before a reset, or what became of a backup. Each replaces the other. */
    let state: { isAsking?: boolean; outcome?: RestoreOutcome } = {};

    function setState(next: typeof state) {
      state = next;
      update();
    }

    const backupSection = (t: Translator) =>
      backup({
        t,
        fileName: `${variant.name}-backup-${options.today}.json`,
        exportData: () => store.exportData(),
        // A backup can contain later moves of the current game, and a read-only element allows no moves.
        importData: options.current.readonly ? undefined : (text) => importData(model, text),
        outcome: state.outcome,
        report(outcome) {
          say(t(`backup.${outcome}`));
          setState({ outcome });
        },
      });

    return {
      body(common) {
        const { t } = common;
        const { attempt, rules } = session;
        return statistics({
          t,
          stats: owner.statsUnder(rules),
          byDifficulty: owner.statsByDifficulty(rules),
          games: owner.gamesUnder(rules),
          hasScore: attempt?.score !== null,
          isMoney: isMoney(model),
          hasBalance: variant.scoring.readouts(rules, options.current).includes('balance'),
          daily: dailyIfOffered(model, common),
          rules: currentRules(model, t),
          isAsking: !!state.isAsking,
          setAsking: (isAsking) => setState({ isAsking }),
          erase() {
            owner.reset();
            say(t('stats.erased'));
            setState({});
          },
          backup: backupSection(t),
        });
      },
    };
  },
});
