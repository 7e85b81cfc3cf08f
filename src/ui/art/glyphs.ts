import type { Suit } from '../../core/cards.js';
import { place } from './paths.js';

/** Filled shapes, 40 tall, centred on the origin. */
export const SUIT_SHAPES: Record<Suit, string> = {
  C: 'M-7 20Q-2 16-1 6C-5 16-20 14-20 3C-20-5-11-9-5-4C-13-10-9-20 0-20S13-10 5-4C11-9 20-5 20 3C20 14 5 16 1 6Q2 16 7 20Z',
  D: 'M0-21Q7-9 16 0Q7 9 0 21Q-7 9-16 0Q-7-9 0-21Z',
  H: 'M0 20C-5 10-19 2-19-9C-19-21-3-23 0-10C3-23 19-21 19-9C19 2 5 10 0 20Z',
  S: 'M0-21C5-12 18-6 18 4C18 14 5 16 1 7Q2 16 7 20H-7Q-2 16-1 7C-5 16-18 14-18 4C-18-6-5-12 0-21Z',
};

/** The strokes of the ranks, ace first. Each is 32 units tall, with its top at the origin. */
const RANK_STROKES = [
  'M-9 32L0 0L9 32M-6 22H6M-12 32H-6M6 32H12',
  'M-8 8C-9-3 9-3 9 8C9 18-8 20-9 32H9V28',
  'M-8 4V0H8L-2 13C13 11 12 32 0 32Q-7 32-9 26',
  'M5 32V0L-11 22H11M1 32H9',
  'M8 0H-6L-8 15C-1 9 9 12 9 22C9 34-6 35-9 27',
  'M7 3C1-4-9 0-9 18C-9 28-6 32 0 32C12 32 12 13 1 13Q-7 13-9 21',
  'M-9 5V0H9Q-1 15-2 32',
  'M0 15C-10 14-11 0 0 0S10 14 0 15C-12 16-12 32 0 32S12 16 0 15',
  'M-7 29C-1 36 9 32 9 14C9 4 6 0 0 0C-12 0-12 19-1 19Q7 19 9 11',
  'M-14 4L-10 0V32M7 0Q0 0 0 11V21Q0 32 7 32T14 21V11Q14 0 7 0',
  'M-1 0H10M5 0V23C5 35-9 35-9 24',
  'M0 0Q-10 0-10 15T0 30T10 15T0 0M-1 21Q3 22 5 28T12 32',
  'M-7 0V32M9 0L-7 20M-1 13L9 32M-11 0H-3M5 0H12M-11 32H-3M5 32H12',
];

/**
 * Draws the rank twice with a small horizontal offset, so that vertical strokes are thicker than horizontal
 * strokes.
 */
export function rankGlyph(rank: number, x: number, y: number, scale: number): string {
  return [-0.7, 0.7].map((offset) => place(RANK_STROKES[rank - 1], x + offset * scale, y, scale)).join('');
}
