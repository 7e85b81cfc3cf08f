import { hasDealForToday } from '../../../session/daily.js';
import { chooseRules } from '../../../session/settings.js';
import type { SettingValue } from '../../../session/option.js';
import type { Intent } from '../../../session/switching/choose-game.js';
import { requestOfLink } from '../../../session/switching/deal-request.js';
import { giveUp, unfinishedGames } from '../../../session/unfinished-games.js';
import { rulesSummary, type Common } from '../../chrome/contents.js';
import { panel } from '../shared/overlay.js';
import { segmentedStyles } from '../shared/segmented.js';
import { sayDealError } from './errors.js';
import { dealStyles } from './styles.js';
import { dealChooser } from './template.js';
import { wantedDeal } from './wanted-deal.js';

export const dialog = panel({
  title: 'deal.title',
  styles: [segmentedStyles, dealStyles],
  open({ model, say, update, close }) {
    const { variant, options, session, switcher, commands } = model;
    /** The error about the typed text, or the slot that the player is about to give up. Each replaces the other. */
    let state: { errorMessage?: string; givingUp?: string } = {};

    /** The rules that the player has picked here. They take effect only when a game is started. */
    const picked: Record<string, SettingValue> = {};

    function setState(next: typeof state) {
      state = next;
      update();
    }

    function start(intent: Intent) {
      close();
      if (options.current.readonly) return;
      chooseRules(model, picked);
      void switcher.switchTo(intent);
    }

    function play({ t, notices }: Common, typed: string) {
      if (!typed.trim()) return setState({ errorMessage: t('error.empty') });
      let intent: Intent;
      try {
        const wanted = wantedDeal(model, t, typed, variant.parseRules({ ...options.current, ...picked }));
        intent =
          'link' in wanted
            ? { type: 'link', request: requestOfLink(model, wanted.link) }
            : { type: 'new', request: wanted };
        if ('seed' in wanted && wanted.seed) notices.expectSeed(wanted.seed);
      } catch (error) {
        return setState({ errorMessage: sayDealError(t, error) });
      }
      start(intent);
    }

    const mainRules = () =>
      options
        .settingsIn('rules')
        .filter(({ name, isMain }) => isMain && options.mayChoose(name))
        .map((rule) => ({ ...rule, value: picked[rule.name] ?? rule.value }));

    return {
      body: (common) =>
        dealChooser({
          t: common.t,
          rules: mainRules(),
          pick(name, value) {
            picked[name] = value;
            update();
          },
          newGame: () => start({ type: 'new' }),
          newChallenge: () => start({ type: 'new', request: { findsChallenge: true } }),
          daily: hasDealForToday(options) ? common.daily : undefined,
          playToday: commands.today.isOffered()
            ? () => start({ type: 'day', day: options.today })
            : undefined,
          seed: session.game?.seed ?? null,
          summaryOf: ({ rules, difficulty }) => rulesSummary(common.t, variant, rules, difficulty),
          unfinished: unfinishedGames(model),
          returnTo(slotId) {
            close();
            void switcher.switchTo({ type: 'slot', slotId });
          },
          givingUp: state.givingUp,
          setGivingUp: (givingUp) => setState({ givingUp }),
          giveUp(slotId) {
            giveUp(model, slotId);
            say(common.t('waiting.givenUp'));
            setState({});
          },
          errorMessage: state.errorMessage,
          play: (typed) => play(common, typed),
        }),
    };
  },
});
