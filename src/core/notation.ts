import { SUITS } from './cards.js';

const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';

/** The upper-case words of a deal or a list of moves, however a person typed or pasted it. */
export function wordsOf(text: string): string[] {
  return text
    .replace(/[♠-♧][\ufe0e\ufe0f]?/g, (sign) => SUITS[SUIT_SIGNS.indexOf(sign[0]) % 4])
    .normalize('NFKC')
    .toUpperCase()
    .split(/[\s,;"'[\]\u200b]+/)
    .filter(Boolean);
}
