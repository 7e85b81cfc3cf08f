import { rulesKey } from '../core/engine.js';
import { wordsOf } from '../core/notation.js';
import { fingerprint } from '../core/random.js';
import { parseRules } from '../games/klondike/engine/rules.js';
import type { Config } from './option-table.js';
import { today } from './statistics/days.js';

const spelledAlike = (text: string) => wordsOf(text).join(' ').replaceAll('10', 'T');

/** Equal for two configurations that ask for the same rules and the same first deal. */
export function termsOf(config: Config): string {
  const { deal, seed, winnable, setupMoves } = config;
  const cards = deal ? spelledAlike(deal) : [seed, winnable];
  return JSON.stringify([rulesKey(parseRules(config)), cards, spelledAlike(setupMoves)]);
}

/** What a stored game must have been saved under to resume. It is stored, so its form is fixed. */
export const pageKey = (config: Config): string =>
  fingerprint(termsOf(config.seed === 'daily' ? { ...config, seed: today() } : config));
