import { rulesKey } from '../../../core/engine.js';
import type { Translator } from '../../../locales/translator.js';
import { importData } from '../../../session/sync.js';
import { dailyIfOffered, nameOfRules } from '../shared/contents.js';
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
    /** The `rulesKey` of the rule set that the player has picked. Until then, the totals are shown. */
    let pickedKey: string | undefined;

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
        const ruleSets = owner.statsByRules(session.rules).map(({ rules, stats }) => ({
          rules,
          stats,
          key: rulesKey(rules),
          name: nameOfRules(t, variant, rules),
          readouts: variant.scoring.readouts(rules, options.current),
          isMoney: owner.isMoneyUnder(rules),
        }));
        const picked = ruleSets.find(({ key }) => key === pickedKey || ruleSets.length === 1);
        const covered = (picked ? [picked] : ruleSets).map(({ rules }) => rules);
        return statistics({
          t,
          ruleSets,
          picked,
          pick(key) {
            pickedKey = key;
            setState({});
          },
          hasRules: variant.ruleNames.length > 0,
          byDifficulty: owner.statsByDifficulty(...covered),
          games: owner.gamesUnder(...covered),
          challenges: owner.challenges,
          daily: dailyIfOffered(model, common),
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
