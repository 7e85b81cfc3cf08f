// The ids of the save slots. They are stored, so their form must never change.
import { rulesKey, type Engine } from '../core/engine.js';
import { KlondikeError } from '../core/errors.js';
import { isTextTooLong } from '../core/limits.js';
import { wordsOf } from '../core/notation.js';
import { fingerprint } from '../core/random.js';
import type { PlayedRecord } from './attempt.js';
import type { OptionValues } from './shared-options.js';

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
  const { deal, seed, winnable, difficulty, setupMoves, day } = values;
  const rules = engine.parseRules(values);
  const cards = deal
    ? normalized(deal, (text) => cardsOf(engine, text, rules))
    : [seed, winnable, ...(difficulty === 'any' ? [] : [difficulty])];
  const moves = normalized(setupMoves, (text) => wordsOf(text).join(' ').replaceAll('10', 'T'));
  return JSON.stringify([rulesKey(rules), cards, moves, ...(day ? [day] : [])]);
}

export const pageKeyOf = (engine: Engine, page: OptionValues): string => fingerprint(dealKeyOf(engine, page));

export const pageSlotId = (pageKey: string): string => `page-${pageKey}`;

/** The slot that New game deals into. It stays the same from day to day when a server names each day's deal. */
export const ownSlotIdOf = (engine: Engine, page: OptionValues): string =>
  pageSlotId(pageKeyOf(engine, page.day ? { ...page, seed: 'daily', deal: '', day: '' } : page));

type Cards = Pick<PlayedRecord, 'deal' | 'rules' | 'setupMoves'> & { readonly day?: string | null };

/** The slot of a daily deal or a link. The same cards under the same rules always lead to it. */
export const dealSlotId = ({ day, deal, rules, setupMoves = 0 }: Cards): string =>
  `${day ?? 'link'}-${fingerprint([rulesKey(rules), deal, setupMoves].join())}`;

/** The slot of a game whose own slot was taken by another tab or device that did not know about it. */
export const spareSlotId = (attemptId: string): string => `spare-${fingerprint(attemptId)}`;

export const isPageSlot = (id: string): boolean => id.startsWith('page-');
export const isLinkSlot = (id = ''): boolean => id.startsWith('link-');
export const isSpareSlot = (id: string): boolean => id.startsWith('spare-');
