import { html, svg } from 'lit';
import { ACE, isRed, rankOf, RANKS, suitOf, type Card, type Rank, type Suit } from '../../core/cards.js';
import { courtFigure, WAIST } from './courts.js';
import { rankGlyph, SUIT_SHAPES } from './glyphs.js';
import { doubleEnded, paint, place, shape, type Layer } from './paths.js';
import { ace, pips } from './pips.js';

const JACK = 11;

const figure = (transform: string, layers: Layer[]) => shape('g', { transform }, paint(layers));

/** Marks the pips in the middle of a card, so that CSS can hide them while another card partly covers them. */
const asField = (layers: Layer[]) => layers.map(([ink, path]): Layer => [`${ink} field`, path]);

// Both faces show the suit twice near the rank. The suit beside the rank is visible in a column, and the suit below
// the rank is visible in a fanned waste.

function classicFace(rank: number, suit: Suit) {
  const index = paint([
    ['rank', doubleEnded(rankGlyph(rank, rank === 10 ? 13 : 12, 7, 0.48))],
    ['pip', doubleEnded(place(SUIT_SHAPES[suit], 87, 14, 0.36))],
    ['pip under-rank', doubleEnded(place(SUIT_SHAPES[suit], 12, 32.5, 0.27))],
  ]);
  if (rank === ACE) return [figure('translate(50 70)scale(.5)', asField(ace(suit, true))), index];
  if (rank < JACK) return [paint(asField(pips(rank, suit))), index];
  const bothEnds = courtFigure(rank, suit, false).map(([ink, path]): Layer => [
    ink,
    doubleEnded(path, 0, WAIST),
  ]);
  return [figure('translate(50 5)scale(.5)', bothEnds), index];
}

function largeFace(rank: number, suit: Suit) {
  const index = paint([
    ['rank bold', rankGlyph(rank, rank === 10 ? 24 : 20, 6, 0.97)],
    ['pip', place(SUIT_SHAPES[suit], 78, 22, 0.82)],
    ['pip under-rank', place(SUIT_SHAPES[suit], 16, 57, 0.5)],
  ]);
  if (rank === ACE) return [figure('translate(60 100)scale(.48)', asField(ace(suit, false))), index];
  if (rank < JACK) return [paint(asField([['pip', place(SUIT_SHAPES[suit], 60, 101, 1.45)]])), index];
  return [figure('translate(60 46)scale(.78)', courtFigure(rank, suit, true)), index];
}

/** Draws a face-up card. The large face is for small cards and for players with low vision. */
export function drawingOf(card: Card, large: boolean): SVGElement {
  const shapes = (large ? largeFace : classicFace)(rankOf(card), suitOf(card)).flat();
  return shape('svg', { viewBox: '0 0 100 140', 'aria-hidden': 'true' }, shapes);
}

export function cardFace(card: Card, large: boolean): SVGElement {
  const drawing = drawingOf(card, large);
  drawing.setAttribute('part', 'art');
  return drawing;
}

/** Returns the classes that give a card its colours. An undefined card is face down. */
export const sideOf = (card: Card | undefined): string =>
  card ? `face-up ${isRed(card) ? 'red' : 'black'} suit-${suitOf(card).toLowerCase()}` : 'face-down';

/** Draws the suit or rank that an empty pile accepts, in the current text colour. */
export function pileMark(mark: { suit: Suit } | { rank: Rank }) {
  const outline =
    'rank' in mark
      ? svg`<path d="${rankGlyph(RANKS.indexOf(mark.rank) + 1, 50, 50, 1.25)}" fill="none" stroke="currentColor" stroke-width="5" stroke-linecap="round"></path>`
      : svg`<path d="${place(SUIT_SHAPES[mark.suit], 50, 70, 1.2)}" fill="currentColor"></path>`;
  return html`<svg viewBox="0 0 100 140" aria-hidden="true">${outline}</svg>`;
}
