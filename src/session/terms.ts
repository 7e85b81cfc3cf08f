import { rulesKey, type Engine } from '../core/engine.js';
import { KlondikeError } from '../core/errors.js';
import { wordsOf } from '../core/notation.js';
import { fingerprint } from '../core/random.js';
import type { OptionValues } from './shared-options.js';
import { pageSlotId } from './slot-ids.js';

const spelledAlike = (text: string) => wordsOf(text).join(' ').replaceAll('10', 'T');

/** The same however a deal is written. One that is refused stands for itself, and the dealer reports it. */
function cardsOf(engine: Engine, deal: string, rules: object): string {
  try {
    return engine.importDeal(deal, rules);
  } catch (error) {
    if (error instanceof KlondikeError) return deal;
    throw error;
  }
}

/** Equal for two sets of options that ask for the same rules and the same first deal. */
export function termsOf(engine: Engine, values: OptionValues): string {
  const { deal, seed, winnable, difficulty, setupMoves, day } = values;
  const rules = engine.parseRules(values);
  const cards = deal
    ? cardsOf(engine, deal, rules)
    : [seed, winnable, ...(difficulty === 'any' ? [] : [difficulty])];
  return JSON.stringify([rulesKey(rules), cards, spelledAlike(setupMoves), ...(day ? [day] : [])]);
}

/** The page's own table is stored under this, so its form is fixed. */
export const pageKeyOf = (engine: Engine, page: OptionValues): string => fingerprint(termsOf(engine, page));

/** A page whose server names each day's deal keeps one table of its own from day to day. */
export const ownSlotIdOf = (engine: Engine, page: OptionValues): string =>
  pageSlotId(pageKeyOf(engine, page.day ? { ...page, seed: 'daily', deal: '', day: '' } : page));
