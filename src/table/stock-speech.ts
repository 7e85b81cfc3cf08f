// Speech for a stock that can be refilled from the waste.
import { passesLeft, type Passes } from '../core/passes.js';
import type { Translator } from '../locales/translator.js';
import { spoken } from './speech.js';

interface WithStock {
  readonly position: {
    readonly stock: readonly unknown[];
    readonly waste: readonly unknown[];
    readonly pass: number;
  };
  readonly rules: { readonly passes: Passes };
}

export const sayStockEmpty = (t: Translator): string => `${t('label.empty', { pile: t('pile.s') })}.`;

/** Empty when passes are unlimited. */
export function sayPasses(t: Translator, { position, rules }: WithStock): string {
  const count = passesLeft(position, rules);
  return count === Infinity ? '' : count ? t('say.passes', { count }) : t('say.lastPass');
}

/** Says what pressing the stock would do. */
export function sayStock(t: Translator, game: WithStock): string {
  const { position, rules } = game;
  if (position.stock.length) {
    return [t('label.draw', { count: position.stock.length }), sayPasses(t, game)].filter(Boolean).join('. ');
  }
  if (!position.waste.length) return t('refusal.stock-empty');
  if (!passesLeft(position, rules)) return spoken(sayStockEmpty(t), t('refusal.no-pass-left'));
  return spoken(t('label.recycle'), sayPasses(t, game));
}

export const namePasses = (t: Translator, passes: Passes): string =>
  passes === 'unlimited' ? t('summary.unlimited') : t('summary.passes', { count: passes });
