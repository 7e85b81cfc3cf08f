// Works out, from the owners of the state, what the toolbar, the header and the message show.
import type { TextKey } from '../../locales/texts.js';
import type { Translator } from '../../locales/translator.js';
import type { Command } from '../../session/commands.js';
import type { Model } from '../../session/model.js';
import { BUTTON_NAMES } from '../../session/shared-options.js';
import { today } from '../../session/statistics/days.js';
import { hintReason } from '../../table/speech.js';
import type { Readout } from '../../variant.js';
import type { Button, ButtonName, Buttons } from './buttons.js';
import type { Daily } from './daily.js';
import type { Figure } from './figures.js';
import type { DealName } from './header.js';
import type { Message } from './message.js';

/** What several parts of the screen show, worked out once a render. */
export interface Common {
  readonly t: Translator;
  readonly buttons: Buttons;
  readonly readouts: readonly Figure[];
  readonly daily: Daily;
}

export function buttonsOnOffer(
  t: Translator,
  { options, session }: Model,
  commands: Record<ButtonName, Command>,
): Buttons {
  const offered = BUTTON_NAMES.filter((name) => options.offers(name) && commands[name].isOffered());
  const stateOf = (name: ButtonName): Button => {
    const { isEnabled, run } = commands[name];
    const face = name === 'pause' && session.isPaused ? 'resume' : name;
    return { name, face, label: t(`button.${face}`), isEnabled: isEnabled(), run };
  };
  return Object.fromEntries(offered.map((name) => [name, stateOf(name)]));
}

/** The readouts that the scoring calls for, and that the page and the player want. */
export function readoutsOf(t: Translator, { variant, options, session, statistics }: Model): Figure[] {
  const { round, rules } = session;
  if (!round) return [];
  const { scoring } = variant;
  const { score, game, elapsedMs } = round;
  const { showScore, showTime } = options.current;
  const wantsScore = options.offers('score') && showScore;
  const values: Record<Readout, string | false> = {
    score: wantsScore && score !== null && t.number(score),
    balance: wantsScore && t.number(statistics.statsUnder(rules).balance),
    moves: options.offers('moves') && t.number(game.moveCount),
    time: options.offers('time') && showTime && t.duration(elapsedMs),
  };
  return scoring
    .readouts(rules, options.current)
    .flatMap((name) => (values[name] ? [[t(name), values[name]] as const] : []));
}

export function dealNameOf(
  { options, session }: Model,
  daily: Daily,
  choose: () => void,
): DealName | undefined {
  const { round } = session;
  const { readonly, ui } = options.current;
  const mayChoose = options.offers('new') && !readonly;
  if (!round || !(mayChoose || (round.day && ui.length))) return undefined;
  const { day, game } = round;
  return {
    seed: game.seed,
    day,
    isDone: day === today() && daily.isWon,
    choose: mayChoose ? choose : undefined,
  };
}

/** The most pressing of an error, work in progress, a notice, a hint, and how the daily deal stands. */
export function messageOf(
  { variant, options, session, dealer, advisor }: Model,
  { t, buttons, daily }: Common,
  { notice, hasDialog }: { notice: TextKey | undefined; hasDialog: boolean },
): Message | undefined {
  if (dealer.error) return { kind: 'error', text: dealer.error };
  if (dealer.isDealing) return { kind: 'busy', text: t('seeking') };
  if (advisor.isThinking) return { kind: 'busy', text: t('thinking') };
  if (notice) return { kind: 'notice', text: t(notice) };
  if (hasDialog) return undefined;
  if (advisor.hint !== undefined) {
    return { kind: 'hint', text: hintReason(t, variant.speech, advisor.hint), rewind: buttons.rewind };
  }
  const { seed, ui } = options.current;
  return seed === 'daily' && ui.length && !session.round?.isBegun ? { kind: 'daily', daily } : undefined;
}
