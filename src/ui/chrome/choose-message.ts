// Decides which message is shown. There is room for one at a time.
import { hasDaily } from '../../session/daily.js';
import type { Model } from '../../session/model.js';
import { gameToGoBackTo } from '../../session/unfinished-games.js';
import { hintText } from '../../table/speech.js';
import type { Notices } from '../controllers/notices.js';
import { challengeMessage } from './challenge.js';
import type { Common } from './contents.js';
import { dailyStatus } from './daily.js';
import type { Message } from './message.js';

/** The player is new until they have made a move, or have answered the offer of the tutorial. */
function tutorialOffer(
  { options, store, statistics, session }: Model,
  { t, buttons }: Common,
): Message | undefined {
  const isNew = !options.hasOfferedTutorial && !store.slots.all.length && !statistics.hasResults;
  // Without Help, the toolbar has the tutorial's own button.
  if (!buttons.help || !buttons.tutorial || !isNew || !session.attempt || session.attempt.isBegun)
    return undefined;
  const close = () => options.noteTutorialOffer();
  return { text: t('tutorial.offer'), action: buttons.tutorial, close };
}

/** Until the first move, this leads back to an unfinished game, or to today's deal or the tutorial. */
function greeting(model: Model, common: Common, notices: Notices): Message | undefined {
  const { options, session } = model;
  const { t, daily, goBack } = common;
  if (!notices.isGreeting || session.isPaused || !options.current.ui.length) return undefined;
  const isDailyPage = hasDaily(options.page);
  const playToday = isDailyPage && !daily.isWon ? daily.play : undefined;
  if (goBack && !(playToday && gameToGoBackTo(model)?.day === options.today)) {
    return { text: t('waiting'), action: { label: t('waiting.back'), run: goBack } };
  }
  if (playToday) return { text: dailyStatus(t, daily), action: { label: t('daily.play'), run: playToday } };
  const hasNews = isDailyPage && !session.attempt?.isBegun && (daily.isWon || daily.streak > 0);
  return hasNews ? { text: dailyStatus(t, daily) } : tutorialOffer(model, common);
}

/** The goal of a challenge comes before the greeting, unless today's deal is on offer during an older game. */
function restingMessage(model: Model, common: Common, notices: Notices): Message | undefined {
  const { options, session } = model;
  const day = session.attempt?.day;
  const challenge = challengeMessage(common.t, model, common.buttons);
  const isOlder = !!day && day < options.today && !!session.attempt?.isBegun;
  return challenge && !isOlder ? challenge : (greeting(model, common, notices) ?? challenge);
}

/** A message about work in progress comes before any other. */
function progress({ switcher, advisor }: Model, { t }: Common, notices: Notices): Message | undefined {
  const { retry, error, search } = switcher;
  if (notices.hasLoadFailed || retry) {
    return { text: t('load.failed'), action: retry && { label: t('load.retry'), run: retry } };
  }
  if (error) return { kind: 'error', text: error };
  if (search) return { kind: 'busy', text: t(switcher.isSeekingChallenge ? 'goal.seeking' : 'seeking') };
  return advisor.isThinking ? { kind: 'busy', text: t('thinking') } : undefined;
}

export class MessageChooser {
  readonly #model: Model;
  readonly #notices: Notices;
  /** The sources of the messages that are waiting to be read, oldest first. */
  #order: unknown[] = [];

  constructor(model: Model, notices: Notices) {
    this.#model = model;
    this.#notices = notices;
  }

  /** Call this once for each render. The newest message wins, and an older one returns when that has gone. */
  choose(
    common: Common,
    { hasDialog, isLoading }: { hasDialog: boolean; isLoading: boolean },
  ): Message | undefined {
    const { switcher, scenes } = this.#model;
    const isTableInUse = !hasDialog && !scenes.current && !switcher.isDealing;
    const waiting = new Map<unknown, Message>(isTableInUse ? this.#advice(common) : []);
    const { shown } = this.#notices;
    if (shown) waiting.set(shown, { text: shown.text });
    this.#order = [...new Set([...this.#order, ...waiting.keys()])].filter((source) => waiting.has(source));

    if (isLoading) return { kind: 'busy', text: common.t('load.waiting') };
    return (
      progress(this.#model, common, this.#notices) ??
      waiting.get(this.#order.at(-1)) ??
      (isTableInUse ? restingMessage(this.#model, common, this.#notices) : undefined)
    );
  }

  *#advice({ t, buttons }: Common): Generator<[source: string, Message]> {
    const { variant, session, advisor, stuckWatch } = this.#model;
    const notices = this.#notices;
    if (notices.warning) yield [notices.warning, { text: t(notices.warning), close: notices.close }];
    const { warning, close } = stuckWatch;
    if (warning && !session.isPaused) {
      const action = { hopeless: buttons.new, unwinnable: buttons.review, unreachable: buttons.undo }[
        warning
      ];
      yield ['stuck', { text: t(`hint.${warning}`), action, close }];
    }
    if (advisor.hint !== undefined && !advisor.isThinking) {
      yield ['hint', { text: hintText(t, variant, session.game!, advisor), action: buttons.rewind }];
    }
  }
}
