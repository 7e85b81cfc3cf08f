// The picture on a game's tile: a few cards that lie as they do in that game.
import { html } from 'lit';
import { DECK, type Card } from '../../core/cards.js';
import { fingerprint } from '../../core/random.js';
import { sampleCard } from '../../ui/art/sample.js';

/** The place is that of the card's top left corner, in card widths. */
interface Placed {
  readonly card: Card | undefined;
  readonly x: number;
  readonly y: number;
  readonly degrees?: number;
}

const CARD_HEIGHT = 1.4;
const COLUMN_STEP = 1.12;

/** Reads a list of cards, in which `--` is a card that lies face down. */
const cardsIn = (text: string) => text.split(' ').map((name) => (name === '--' ? undefined : (name as Card)));

const columns = (...piles: string[]): Placed[] =>
  piles.flatMap((pile, column) =>
    cardsIn(pile).map((card, index, cards) => ({
      card,
      x: column * COLUMN_STEP,
      y: cards.slice(0, index).reduce((y, above) => y + (above ? 0.36 : 0.18), 0),
    })),
  );

const row = (y: number, left: number, step: number, cards: string): Placed[] =>
  cardsIn(cards).map((card, index) => ({ card, x: left + index * step, y }));

const fan = (cards: readonly (Card | undefined)[]): Placed[] =>
  cards.map((card, index) => {
    const fromMiddle = index - (cards.length - 1) / 2;
    return { card, x: 0.3 + index * 0.55, y: 0.1 + 0.07 * fromMiddle ** 2, degrees: fromMiddle * 12 };
  });

const PICTURES: Readonly<Record<string, readonly Placed[]>> = {
  klondike: columns('KH', '-- QS', '-- -- JD', '-- -- -- AC'),
  freecell: columns('4C 9H KS', '7D 2S QH', 'TC 5H AD', '8S 3D JC'),
  spider: columns('-- KS QS JS', '-- 8S 7S', '-- 4S 3S 2S', '-- -- AS'),
  pyramid: [
    ...row(0, 1.59, 1.06, 'KD'),
    ...row(0.42, 1.06, 1.06, '5S 8H'),
    ...row(0.84, 0.53, 1.06, '3D TC 7H'),
    ...row(1.26, 0, 1.06, '9C 4H QS AD'),
  ],
  tripeaks: [
    ...row(0, 0.36, 1.72, '-- -- --'),
    ...[0, 1.72, 3.44].flatMap((left, peak) => row(0.75, left, 0.68, ['9S TH', 'JC QD', 'KS AH'][peak])),
  ],
  golf: fan(cardsIn('5C 6H 7S 8D 9C')),
};

/** Any other game gets a hand of cards that follows from its name. */
const handOf = (name: string) =>
  fan([0, 1, 2, 3, 4].map((index) => DECK[(parseInt(fingerprint(name), 36) + index * 11) % DECK.length]));

export function picture(name: string, { isLarge }: { isLarge: boolean }) {
  const cards = Object.hasOwn(PICTURES, name) ? PICTURES[name] : handOf(name);
  const [left, top] = [Math.min(...cards.map(({ x }) => x)), Math.min(...cards.map(({ y }) => y))];
  const width = Math.max(...cards.map(({ x }) => x)) + 1 + left;
  const height = Math.max(...cards.map(({ y }) => y)) + CARD_HEIGHT + top * 2;
  const placed = ({ card, x, y, degrees = 0 }: Placed) =>
    html`<span .style=${`--_x: ${x}; --_y: ${y}; rotate: ${degrees}deg`}>${sampleCard(card, { isLarge })}</span>`;
  return html`<span class="picture" part="picture picture-${name}" aria-hidden="true">
    <span class="spread" .style=${`--_across: ${width}; --_down: ${height}`}>${cards.map(placed)}</span>
  </span>`;
}
