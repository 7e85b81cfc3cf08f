import type { Intent } from '../../../session/switching/choose-game.js';
import { requestOfLink } from '../../../session/switching/deal-request.js';
import { giveUp, unfinishedGames } from '../../../session/unfinished-games.js';
import type { Common } from '../../chrome/contents.js';
import { dailyIfOffered } from '../shared/contents.js';
import { panel } from '../shared/overlay.js';
import { dealStyles } from './styles.js';
import { dealChooser } from './template.js';
import { wantedDeal } from './wanted-deal.js';

export const dialog = panel({
  title: 'deal.title',
  styles: [dealStyles],
  open({ model, say, update, close }) {
    const { options, session, switcher } = model;
    /** The error about the typed text, or the slot that the player is about to give up. Each replaces the other. */
    let state: { errorMessage?: string; givingUp?: string } = {};

    function setState(next: typeof state) {
      state = next;
      update();
    }

    function play({ t, notices }: Common, typed: string) {
      let intent: Intent;
      try {
        const wanted = wantedDeal(model, t, typed);
        intent =
          'link' in wanted
            ? { type: 'link', request: requestOfLink(model, wanted.link) }
            : { type: 'new', request: wanted };
        if ('seed' in wanted && wanted.seed) notices.expectSeed(wanted.seed);
      } catch (error) {
        return setState({ errorMessage: (error as Error).message });
      }
      close();
      if (!options.current.readonly) void switcher.switchTo(intent);
    }

    return {
      focusTarget: () => '.field input',
      body: (common) =>
        dealChooser({
          t: common.t,
          seed: session.game?.seed ?? '',
          daily: dailyIfOffered(model, common),
          difficultyChoice: common.difficultyChoice,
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
