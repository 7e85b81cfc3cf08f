import { badDeal } from '../../../../core/deal.js';

/** A way in which a deal is written. */
export interface Format {
  /** The format's name, which begins each error message about it. */
  readonly name: string;
  /** Whether the text is meant to be in this format, valid or not. */
  claims(text: string): boolean;
  /** The cards in our order. The caller checks that they are one deck. */
  read(text: string): readonly string[];
}

export const underWay = (sign: string) =>
  badDeal(`${sign}; only a game's start can be dealt, not a game under way`);

export const severalDeals = () => badDeal('there is more than one deal in the text');
