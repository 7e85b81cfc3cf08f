// The ids of the save slots. They are stored, so their form must never change.
import { rulesKey, type Engine } from '../core/engine.js';
import { KlondikeError } from '../core/errors.js';
import { isChallenge, NO_CHALLENGE } from '../core/goal.js';
import { isTextTooLong } from '../core/limits.js';
import { wordsOf } from '../core/notation.js';
import { fingerprint } from '../core/random.js';
import { dealsByDate } from './daily.js';
import type { PlayedRecord } from './played-record.js';
import type { OptionValues } from './shared-options.js';
import type { SavedRival } from './storage/format.js';

/** A text that is too long is refused when it is dealt, so no time is spent on reading it here. */
const normalized = (text: string, normalize: (text: string) => string) =>
  isTextTooLong(text) ? text.length : normalize(text);

function cardsOf(engine: Engine, deal: string, rules: object): string {
  try {
    return engine.importDeal(deal, rules);
  } catch (error) {
    // A bad deal is reported when it is dealt.
    if (error instanceof KlondikeError) return deal;
    throw error;
  }
}

/** The same text for all options that ask for the same rules and first deal, however they are spelled. */
export function dealKeyOf(engine: Engine, values: OptionValues): string {
  const { deal, seed, winnable, difficulty, setupMoves, day, goal, maxMoves, dailyMode } = values;
  const rules = engine.parseRules(values);
  const cards = deal
    ? normalized(deal, (text) => cardsOf(engine, text, rules))
    : [seed, winnable, ...(difficulty === 'any' ? [] : [difficulty])];
  const moves = normalized(setupMoves, (text) => wordsOf(text).join(' ').replaceAll('10', 'T'));
  const extras = [
    day,
    isChallenge(values) && [goal, maxMoves],
    dailyMode === 'challenge' && dealsByDate(values) && dailyMode,
  ];
  return JSON.stringify([rulesKey(rules), cards, moves, ...extras.filter(Boolean)]);
}

export const pageKeyOf = (engine: Engine, page: OptionValues): string => fingerprint(dealKeyOf(engine, page));

export const pageSlotId = (pageKey: string): string => `page-${pageKey}`;

/** The slot that New game deals into. It stays the same from day to day, and does not depend on `daily-mode`. */
export function ownSlotIdOf(engine: Engine, page: OptionValues): string {
  const anyDay = page.day && { seed: 'daily', deal: '', day: '', ...NO_CHALLENGE };
  return pageSlotId(pageKeyOf(engine, { ...page, ...anyDay, dailyMode: 'deal' }));
}

type Cards = Pick<PlayedRecord, 'deal' | 'rules' | 'setupMoves' | 'goal' | 'maxMoves'> & {
  readonly day?: string | null;
};

/**
 * The slot of a daily deal or a link. The same cards, rules and goal always lead to it. A game against a friend has
 * a slot of its own, so that it starts afresh and leaves the player's earlier game of that deal alone.
 */
export function dealSlotId(cards: Cards, rival?: SavedRival): string {
  const { day, deal, rules, setupMoves = 0, goal, maxMoves } = cards;
  const extras = [...(goal ? [goal, maxMoves] : []), ...(rival ? [rival.moves, rival.elapsedMs] : [])];
  return `${day ?? 'link'}-${fingerprint([rulesKey(rules), deal, setupMoves, ...extras].join())}`;
}

/** The slot of a game whose own slot was taken by another tab or device that did not know about it. */
export const spareSlotId = (attemptId: string): string => `spare-${fingerprint(attemptId)}`;

export const isPageSlot = (id: string): boolean => id.startsWith('page-');
export const isLinkSlot = (id = ''): boolean => id.startsWith('link-');
export const isSpareSlot = (id: string): boolean => id.startsWith('spare-');
