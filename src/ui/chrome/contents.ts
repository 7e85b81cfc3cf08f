// Computes the contents of the toolbar, the header and the message from the model.
import type { Translator } from '../../locales/translator.js';
import type { Command } from '../../session/commands.js';
import { hasDaily, isFirstDeal } from '../../session/daily.js';
import type { Model } from '../../session/model.js';
import { BUTTON_NAMES } from '../../session/shared-options.js';
import { gameToGoBackTo } from '../../session/unfinished-games.js';
import { hintText, sayNotice } from '../../table/speech.js';
import type { Readout } from '../../variant.js';
import type { Notices } from '../controllers/notices.js';
import type { Button, ButtonName, Buttons } from './buttons.js';
import type { Daily } from './daily.js';
import type { Figure } from './figures.js';
import type { DifficultyChoice } from './difficulty-picker.js';
import type { DealName } from './header.js';
import type { Message } from './message.js';

/** The values that several templates need. They are computed once per render. */
export interface Common {
  readonly t: Translator;
  readonly buttons: Buttons;
  readonly readouts: readonly Figure[];
  readonly daily: Daily;
  readonly notices: Pick<
    Notices,
    | 'shown'
    | 'warning'
    | 'hasLoadFailed'
    | 'show'
    | 'close'
    | 'expectSeed'
    | 'offersDifficulty'
    | 'isGreeting'
  >;
  /** Undefined when the player may not choose the difficulty. */
  readonly difficultyChoice: DifficultyChoice | undefined;
  readonly say: (text: string) => void;
  /** Switches to the latest unfinished game in another save slot. Undefined when that is not offered. */
  readonly goBack: (() => void) | undefined;
}

export function offeredButtons(
  t: Translator,
  { options, session }: Model,
  commands: Record<ButtonName, Command>,
  { isFullscreen }: { isFullscreen: boolean },
): Buttons {
  const offered = BUTTON_NAMES.filter((name) => options.offers(name) && commands[name].isOffered());
  const otherFaces: Partial<Record<ButtonName, Button['face'] | false>> = {
    pause: session.isPaused && 'resume',
    fullscreen: isFullscreen && 'windowed',
  };
  const stateOf = (name: ButtonName): Button => {
    const { isEnabled, run } = commands[name];
    const face = otherFaces[name] || name;
    return { name, face, label: t(`button.${face}`), isEnabled: isEnabled(), run };
  };
  return Object.fromEntries(offered.map((name) => [name, stateOf(name)]));
}

export const isMoney = ({ statistics, session }: Model): boolean => statistics.isMoneyUnder(session.rules);

/** Returns the readouts that the game's scoring uses, except those that the host page or the player has turned off. */
export function readoutsOf(t: Translator, model: Model, only?: readonly Readout[]): Figure[] {
  const { variant, options, session, switcher, statistics } = model;
  const { attempt, rules } = session;
  if (!attempt || switcher.isDeferred) return [];
  const { scoring } = variant;
  const { score, game, elapsedMs } = attempt;
  const { showScore, showTime } = options.current;
  const wantsScore = options.offers('score') && showScore && score !== null;
  const figures: Record<Readout, () => Figure | false> = {
    score: () =>
      wantsScore && (isMoney(model) ? [t('money'), t.money(score)] : [t('score'), t.number(score)]),
    balance: () => wantsScore && [t('balance'), t.money(statistics.statsUnder(rules).balance)],
    moves: () => options.offers('moves') && [t('moves'), t.number(game.moveCount)],
    time: () => options.offers('time') && showTime && [t('time'), t.duration(elapsedMs)],
  };
  return scoring
    .readouts(rules, options.current)
    .filter((name) => only?.includes(name) ?? true)
    .map((name) => figures[name]())
    .filter((figure) => !!figure);
}

/** The name that the host page gave to its first deal, while that deal is on the table. */
export function givenNameOf({ variant, options, session }: Model): string | undefined {
  const { attempt } = session;
  const { dealName } = options.current;
  if (!attempt || !dealName) return undefined;
  const isRandom = !options.page.seed && !options.page.deal && !options.page.day;
  return (isRandom ? session.hasFirstCards : isFirstDeal({ variant, options }, attempt))
    ? dealName
    : undefined;
}

export function dealNameOf(model: Model, daily: Daily, choose: () => void): DealName | undefined {
  const { options, session, switcher } = model;
  const { attempt } = session;
  const { readonly, ui } = options.current;
  if (!attempt || switcher.isDeferred) return undefined;
  const mayChoose = options.offers('new') && !readonly;
  const given = givenNameOf(model);
  if (!mayChoose && !((attempt.day || given) && ui.length)) return undefined;
  const { day, difficulty, game } = attempt;
  return {
    given,
    seed: game.seed,
    day,
    difficulty,
    isDone: day === options.today && daily.isWon,
    choose: mayChoose ? choose : undefined,
  };
}

/**
 * The greeting is shown until the player moves. It can show the daily status, a button to return to an unfinished
 * game, and the difficulty picker.
 */
function greetingOf(model: Model, common: Common): Message | undefined {
  const { options, session } = model;
  const { daily, goBack, notices } = common;
  const difficultyChoice = notices.offersDifficulty ? common.difficultyChoice : undefined;
  const isTodayDue = !!daily.play && !daily.isWon;
  const showsDaily = hasDaily(options.page) && (!session.attempt?.isBegun || isTodayDue);
  if (!notices.isGreeting || session.isPaused || !(showsDaily || goBack || difficultyChoice))
    return undefined;
  // If the unfinished game is today's deal, the button for today's deal already returns to it.
  const isTodayWaiting = showsDaily && isTodayDue && gameToGoBackTo(model)?.day === options.today;
  return {
    kind: 'greeting',
    daily: showsDaily ? daily : undefined,
    goBack: isTodayWaiting ? undefined : goBack,
    difficultyChoice,
  };
}

/** Returns the most important message. The order is: error, work in progress, notice, hint, warning, greeting. */
export function messageOf(
  model: Model,
  common: Common,
  { hasDialog, isLoading }: { hasDialog: boolean; isLoading: boolean },
): Message | undefined {
  const { variant, options, session, switcher, advisor, stuckWatch, scenes } = model;
  const { t, buttons, notices } = common;
  if (isLoading) return { kind: 'busy', text: t('load.waiting') };
  if (notices.hasLoadFailed || switcher.retry) return { kind: 'loadFailure', retry: switcher.retry };
  if (scenes.current) return undefined;
  if (switcher.error) return { kind: 'error', text: switcher.error };
  if (switcher.search) return { kind: 'busy', text: t('seeking') };
  if (switcher.isDealing) return undefined;
  if (advisor.isThinking) return { kind: 'busy', text: t('thinking') };
  if (notices.shown) return { kind: 'notice', text: sayNotice(t, notices.shown) };
  if (hasDialog) return undefined;
  if (advisor.hint !== undefined) {
    return {
      kind: 'hint',
      text: hintText(t, variant, session.game!, advisor),
      rewind: buttons.rewind,
    };
  }
  const { warning, close } = stuckWatch;
  if (warning && !session.isPaused) {
    const remedy = warning === 'hopeless' ? buttons.new : buttons.review;
    return { kind: 'warning', text: t(`hint.${warning}`), remedy, close };
  }
  if (notices.warning) return { kind: 'warning', text: t(notices.warning), close: notices.close };
  return options.current.ui.length ? greetingOf(model, common) : undefined;
}
