// What a screen reader says. Announcements join whole sentences, and never build a sentence from parts.
import { rulesKey } from '../core/engine.js';
import { playAll, type CardGame } from '../core/game.js';
import { effectOfLastMove, type Pile } from '../core/piles.js';
import type { Hint } from '../core/solver.js';
import type { TextKey } from '../locales/texts.js';
import type { Translator } from '../locales/translator.js';
import type { Advisor } from '../session/hints/advisor.js';
import type { LastChance } from '../session/hints/searching.js';
import type { Comparison } from '../session/statistics/bests.js';
import type { Notice, Speech, Variant } from '../variant.js';
import { cardList, cardName, cardSign, pileLabel, pileName } from './names.js';
import { Table } from './table.js';

const MAX_MOVES_NAMED = 3;

export const spoken = (...sentences: (string | false | null | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

export const sayNotice = (t: Translator, { key, values }: Notice): string => t(key as TextKey, values);

/** Announces the top card of the waste, if it has changed. */
export function sayWaste<Game extends CardGame>(
  t: Translator,
  variant: Pick<Variant<Game>, 'piles'>,
  before: Game,
  after: Game,
): string | undefined {
  const [was, is] = [before, after].map((game) =>
    variant
      .piles(game)
      .find(({ kind }) => kind === 'waste')
      ?.cards.at(-1),
  );
  return is?.face && is.id !== was?.id ? t('say.waste', { card: cardName(t, is.face) }) : undefined;
}

/**
 * Announces automatic moves. A few are named one by one. More are given as a count, followed by the cards
 * that they revealed. `games` holds the game after each move.
 */
export function sayAutomatic(t: Translator, variant: Variant, games: readonly CardGame[]): string {
  const { speech } = variant;
  if (games.length <= MAX_MOVES_NAMED) return spoken(...games.map((game) => speech.lastMove(t, game)));
  const effects = games.map((game) => effectOfLastMove(variant, game));
  const count = effects.flatMap(({ destination, moved }) =>
    destination === 'foundation' ? moved : [],
  ).length;
  return spoken(
    t('say.automatic', { count }),
    ...effects.flatMap(({ turnedUp }) =>
      turnedUp.map((card) => t('say.flipped', { card: cardName(t, card) })),
    ),
    sayWaste(t, variant, games[0].undo(), games.at(-1)!),
  );
}

/**
 * Announces an undo that led back to `game`: how many moves were undone, where the card of the first move is
 * now, and what the waste shows.
 */
export function sayUndo(t: Translator, variant: Variant, game: CardGame, moves: readonly string[]): string {
  const { moved, destination } = effectOfLastMove(variant, game.play(moves[0]));
  const pile = variant.piles(game).find(({ id }) => id === moved[0]?.from.pile);
  // For a draw, name the card that was on top. For a run, name the card that the player picked up.
  const face = destination !== 'stock' && moved.at(pile?.kind === 'stock' ? -1 : 0)?.face;
  return spoken(
    t('say.undone', { count: moves.length }),
    face && pile && t('say.returned', { card: cardName(t, face), pile: pileName(t, pile) }),
    pile?.kind !== 'waste' || !face ? sayWaste(t, variant, playAll(game, moves), game) : undefined,
  );
}

/** For a game that can no longer be won, says whether it ever could be won. Empty until that is known. */
export const sayVerdict = (t: Translator, lastChance: LastChance | undefined): string =>
  lastChance === undefined ? '' : t(lastChance === 'unwinnable' ? 'hint.hopeless' : 'hint.unwinnable');

/** Says which card goes where, or tells the player to press the stock. */
const sayMove = (t: Translator, speech: Speech, game: CardGame, move: string): string =>
  speech.move(t, game, move) || `${speech.stock(t, game).replace(/[.。]$/, '')}.`;

/** Describes a move for the screen. It names the card to aim at, because the table shows no column numbers. */
function writtenMove(t: Translator, variant: Variant, game: CardGame, move: string): string {
  const table = new Table(variant, game);
  const gesture = table.gestureFor(move);
  const face = gesture && table.cardAt(gesture.from)?.face;
  const target = face && !gesture.move.isPair ? table.pile(gesture.move.to!) : undefined;
  if (!face || (target?.kind !== 'column' && target?.kind !== 'cell')) {
    return variant.speech.move(t, game, move, cardSign);
  }
  const moved = cardSign(face);
  const top = target.cards.at(-1)?.face;
  if (top) return t('advice.onto', { moved, card: cardSign(top) });
  return t(target.kind === 'cell' ? 'advice.toCell' : 'advice.toEmpty', { moved });
}

/** Names a move in a review, where a turn of the stock needs a name too. */
export function nameMove(
  t: Translator,
  variant: Variant,
  game: CardGame,
  move: string,
  isWritten: boolean,
): string {
  const isRecycle = effectOfLastMove(variant, game.play(move)).destination === 'stock';
  const text = isWritten ? writtenMove(t, variant, game, move) : variant.speech.move(t, game, move);
  return text || t(isRecycle ? 'review.recycle' : 'review.draw');
}

export function scoreText(t: Translator, { scoring }: Variant, { rules }: CardGame, score: number): string {
  return scoring.kindUnder(rulesKey(rules)) === 'money' ? t.money(score) : t.number(score);
}

export const sayBestScore = (
  t: Translator,
  variant: Variant,
  game: CardGame,
  score: number | undefined,
): string => (score === undefined ? '' : t('deal.bestScore', { score: scoreText(t, variant, game, score) }));

const sayAim = (t: Translator, variant: Variant, game: CardGame, { score }: Hint): string =>
  score === undefined ? '' : t('hint.score', { score: scoreText(t, variant, game, score) });

type Advice = Pick<Advisor, 'hint' | 'noHint' | 'lastChance'>;

const sayNoHint = (t: Translator, { noHint }: Advice): string => t(`hint.${noHint}`);

const isGoalHint = ({ reason }: Hint): boolean => reason === 'goal' || reason === 'goal-guess';

const sayGoalReason = (t: Translator, { reason }: Hint): string =>
  t(reason === 'goal' ? 'hint.goal' : 'hint.goalGuess');

/**
 * The text beside a highlighted hint. It says why the move is good or, if the game cannot be won, what is left
 * to play for. With no hint, it says how far back the game could be won.
 */
export function hintText(t: Translator, variant: Variant, game: CardGame, advice: Advice): string {
  const { hint, lastChance } = advice;
  if (!hint) {
    // The other texts fill a phone's message bar by themselves.
    const saysLastChance = typeof lastChance === 'number' && advice.noHint === 'none';
    return spoken(sayNoHint(t, advice), saysLastChance && sayLastChance(t, game, lastChance));
  }
  if (isGoalHint(hint)) {
    const move = writtenMove(t, variant, game, hint.move) || sayMove(t, variant.speech, game, hint.move);
    return spoken(move, sayGoalReason(t, hint));
  }
  if (hint.reason === 'better-move')
    return t('review.better', { move: nameMove(t, variant, game, hint.move, true) });
  if (hint.reason !== 'unwinnable') {
    const { speech } = variant;
    return (
      speech.advice?.(t, game, hint) ??
      spoken(writtenMove(t, variant, game, hint.move), speech.hintReason(t, hint, cardSign))
    );
  }
  return spoken(sayVerdict(t, lastChance), sayAim(t, variant, game, hint) || t('hint.best'));
}

/**
 * Announces the hinted move and its reason. If the game cannot be won, the verdict is announced later, once
 * it is known.
 */
export function sayHint(t: Translator, variant: Variant, game: CardGame, advice: Advice): string {
  const { speech } = variant;
  const { hint } = advice;
  if (!hint) return sayNoHint(t, advice);
  if (isGoalHint(hint)) return spoken(sayMove(t, speech, game, hint.move), sayGoalReason(t, hint));
  if (hint.reason === 'unwinnable')
    return spoken(sayMove(t, speech, game, hint.move), sayAim(t, variant, game, hint));
  return spoken(speech.move(t, game, hint.move), speech.hintReason(t, hint));
}

export interface Bests {
  /** A first win and the new bests, in a few words each. */
  readonly feats: readonly string[];
  /** The player's earlier result on the same deal. */
  readonly replay: string | undefined;
}

export function sayBests(t: Translator, comparison: Comparison | undefined, isMoney: boolean): Bests {
  const { first, beaten = [], earlier, isFasterReplay } = comparison ?? {};
  const feats = [
    first && t(first === 'ever' ? 'win.first' : 'win.firstUnderRules'),
    ...beaten.map((best) => t(best === 'bestScore' && isMoney ? 'win.bestMoney' : `win.${best}`)),
    isFasterReplay && !beaten.includes('bestTimeMs') && t('win.fasterReplay'),
  ];
  const replay =
    earlier?.result === 'won'
      ? t('win.earlier', { time: t.duration(earlier.timeMs), count: earlier.moves })
      : earlier && !first
        ? t('win.revenge')
        : undefined;
  return { feats: feats.filter((feat) => typeof feat === 'string'), replay };
}

/** Whether the deal could have been won. */
export function sayLastChance(t: Translator, game: CardGame, lastChance: LastChance): string {
  if (typeof lastChance !== 'number') return t(`lose.${lastChance}`);
  const count = game.moveCount - lastChance;
  return count ? t('lose.winnable', { count }) : t('review.open');
}

/** Reads out everything that a sighted player sees, pile by pile. */
export function readTable(t: Translator, variant: Variant, game: CardGame): string {
  const { speech } = variant;
  function readPile(pile: Pile) {
    const label = pileLabel(t, pile);
    const inView = pile.cards.slice(pile.cards.length - pile.fanned).flatMap(({ face }) => face ?? []);
    // A column is read from its bottom card. A fan is read from its top card, which is the playable card.
    if (pile.kind !== 'column') inView.reverse();
    const cards = cardList(t, inView);
    return cards ? t('say.pile', { pile: label, cards }) : `${label}.`;
  }
  const piles = variant.piles(game).filter(({ isIdle, fanned }) => fanned || !isIdle);
  return spoken(speech.opening?.(t, game), ...piles.map(readPile), speech.remark(t, game));
}
