// Computes the contents of the toolbar and the header from the model.
import type { DifficultyLevel } from '../../core/difficulty.js';
import type { Translator } from '../../locales/translator.js';
import type { Command } from '../../session/commands.js';
import { isFirstDeal } from '../../session/daily.js';
import type { Model } from '../../session/model.js';
import { BUTTON_NAMES } from '../../session/shared-options.js';
import type { Readout, Variant } from '../../variant.js';
import type { Notices } from '../controllers/notices.js';
import type { Button, ButtonName, Buttons } from './buttons.js';
import { progressFigure } from './challenge.js';
import type { Daily } from './daily.js';
import type { Figure } from './figures.js';
import { nameOfDeal, type Title } from './header.js';

/** The values that several templates need. They are computed once per render. */
export interface Common {
  readonly t: Translator;
  readonly buttons: Buttons;
  readonly readouts: readonly Figure[];
  readonly daily: Daily;
  readonly notices: Pick<Notices, 'show' | 'expectSeed' | 'hasLoadFailed'>;
  /** Switches to the latest unfinished game in another save slot. Undefined when that is not offered. */
  readonly goBack: (() => void) | undefined;
}

export function offeredButtons(
  t: Translator,
  { options, session }: Model,
  commands: Record<ButtonName, Command>,
  { isFullscreen, isDailyOpen }: { isFullscreen: boolean; isDailyOpen: boolean },
): Buttons {
  const offered = BUTTON_NAMES.filter((name) => options.offers(name) && commands[name].isOffered());
  const otherFaces: Partial<Record<ButtonName, Button['face'] | false>> = {
    pause: session.isPaused && 'resume',
    fullscreen: isFullscreen && 'windowed',
  };
  const stateOf = (name: ButtonName): Button => {
    const { isEnabled, run } = commands[name];
    const face = otherFaces[name] || name;
    const badge = name === 'calendar' && isDailyOpen ? t('daily.open') : undefined;
    const isReply = name === 'challenge' && !!session.attempt?.rival;
    return {
      name,
      face,
      label: t(isReply ? 'rival.reply' : `button.${face}`),
      isEnabled: isEnabled(),
      badge,
      run,
    };
  };
  return Object.fromEntries(offered.map((name) => [name, stateOf(name)]));
}

export const isMoney = ({ statistics, session }: Model): boolean => statistics.isMoneyUnder(session.rules);

/**
 * Returns the readouts that the game's scoring uses, except those that the host page or the player has turned off.
 * A challenge shows its progress instead of the score.
 */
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
  if (attempt.challenge) {
    if (!options.current.ui.length) return [];
    const { movesLeft } = attempt.challenge.progressAt(game);
    // The header has little room, and under a limit the moves left matter more than the time.
    const others: (Figure | false)[] =
      movesLeft === null ? [figures.moves(), figures.time()] : [[t('goal.movesLeft'), t.number(movesLeft)]];
    return [progressFigure(t, variant, attempt), ...others.filter((figure) => !!figure)];
  }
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

/** The game's rules and difficulty in a few words each, such as `Draw 3 · Vegas · Easy`. */
export function rulesSummary(
  t: Translator,
  { speech }: Variant,
  rules: object,
  difficulty?: DifficultyLevel | null,
): string {
  return [...(speech.summary?.(t, rules) ?? []), difficulty && t(`difficulty.${difficulty}`)]
    .filter(Boolean)
    .join(' · ');
}

export function titleOf(model: Model, { t, daily, readouts }: Common, choose: () => void): Title | undefined {
  const { variant, options, session, switcher } = model;
  const { attempt } = session;
  const { readonly, ui } = options.current;
  if (!attempt || switcher.isDeferred) return undefined;
  const { day, difficulty, game } = attempt;
  const mayChoose = options.offers('new') && !readonly;
  const given = givenNameOf(model);
  const isNamed = !!(day || given);
  if (!mayChoose && !readouts.length && !(isNamed && ui.length)) return undefined;
  return {
    game: [variant.speech.name(t), rulesSummary(t, variant, game.rules, difficulty)]
      .filter(Boolean)
      .join(' · '),
    // A page that gives its players no other deal may not want them to know the seed.
    deal: mayChoose || isNamed ? (given ?? nameOfDeal(t, { seed: game.seed, day })) : undefined,
    isDealFirst: isNamed,
    isDaily: !!day,
    isDone: day === options.today && daily.isWon,
    choose: mayChoose ? choose : undefined,
  };
}
