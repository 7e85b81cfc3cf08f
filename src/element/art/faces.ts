import { html, svg } from 'lit';
import { rankOf, suitOf, type Card, type Suit } from '../../engine/cards.js';
import { courtFigure, WAIST } from './courts.js';
import { rankGlyph, SUITS } from './glyphs.js';
import { doubleEnded, paint, place, type Layer } from './paths.js';
import { ace, pips } from './pips.js';

const JACK = 11;
const KING = 13;

const figure = (transform: string, layers: Layer[]) => svg`<g transform="${transform}">${paint(layers)}</g>`;

// Both faces show the suit twice by the rank: across from it for a column, and under it for the waste fan.

function classicFace(rank: number, suit: Suit) {
  const index = paint([
    ['rank', doubleEnded(rankGlyph(rank, 13, 7, 0.48))],
    ['pip', doubleEnded(place(SUITS[suit], 13, 33, 0.29) + place(SUITS[suit], 87, 14, 0.36))],
  ]);
  if (rank < JACK) return [paint(rank > 1 ? pips(rank, suit) : ace(suit)), index];
  const bothEnds = courtFigure(rank, suit, false).map(([ink, path]): Layer => [
    ink,
    doubleEnded(path, 0, WAIST),
  ]);
  return [figure('translate(50 5)scale(.5)', bothEnds), index];
}

function largeFace(rank: number, suit: Suit) {
  const index = paint([
    ['rank bold', rankGlyph(rank, rank === 10 ? 24 : 20, 7, 0.97)],
    ['pip', place(SUITS[suit], 78, 22.5, 0.82) + place(SUITS[suit], 17, 58, 0.52)],
  ]);
  if (rank < JACK) return [paint([['pip', place(SUITS[suit], 60, 101, 1.45)]]), index];
  return [figure('translate(59 44)scale(.8)', courtFigure(rank, suit, true)), index];
}

/** The drawing on a face-up card. The large face is for small cards and weak eyes. */
export function cardFace(card: Card, large: boolean) {
  const suit = suitOf(card);
  const drawing = (large ? largeFace : classicFace)(rankOf(card), suit);
  return html`<svg part="art" viewBox="0 0 100 140" aria-hidden="true">${drawing}</svg>`;
}

/** What an empty pile takes, in the current colour: a suit for a foundation, a king for a column. */
export function pileMark(mark: Suit | 'K') {
  const shape =
    mark === 'K'
      ? svg`<path d="${rankGlyph(KING, 50, 50, 1.25)}" fill="none" stroke="currentColor" stroke-width="5" stroke-linecap="round"></path>`
      : svg`<path d="${place(SUITS[mark], 50, 70, 1.2)}" fill="currentColor"></path>`;
  return html`<svg viewBox="0 0 100 140" aria-hidden="true">${shape}</svg>`;
}
