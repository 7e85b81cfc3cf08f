// @ts-check
// The preview is a real game, so its player can leave the deal and the rules that the snippet gives.
import { firstGameOf, hasFixedDeal } from './refusals.js';

/** @typedef {{ seed: string | null, deal: string, rules: object }} Game */

/**
 * A sentence about how the preview's game differs from the first game of a new visitor, or '' if it does not.
 * @param {Game} shown
 * @param {Record<string, string>} attributes
 * @param {string | undefined} randomDeal The cards that the preview last dealt from the attributes alone.
 */
export async function describeDifference(shown, attributes, randomDeal) {
  /** @type {Game | null} */
  const first = await firstGameOf(attributes);
  if (!first) return '';
  if (JSON.stringify(shown.rules) !== JSON.stringify(first.rules)) {
    return 'The game in the preview was dealt under other rules than the snippet has.';
  }
  const name = shown.seed ? `seed ${shown.seed}` : 'an exact deal';
  if (hasFixedDeal(attributes)) {
    return shown.deal === first.deal ? '' : `The preview shows ${name}, but the snippet gives other cards.`;
  }
  return shown.deal === randomDeal ? '' : `The preview shows ${name}, but the snippet deals at random.`;
}
