import { isRed, rankOf } from '../../core/cards.js';
import type { WonTable, WinAnimation } from './win-animation.js';

const DURATION_MS = 6000;

/** The radius of each ring and the height of its cards are fractions of the wheel's radius. */
const RINGS = {
  outer: { radius: 0.79, card: 0.42, turn: 360 },
  inner: { radius: 0.41, card: 0.3, turn: -360 },
};

/** The cards fly from the foundations into two rings that turn in opposite directions, and then fly back. */
export function wheel({ wonCards: cards, room, layout }: WonTable): WinAnimation {
  const { cardWidth, cardHeight } = layout;
  // Leave room for the win dialog at the bottom of the table.
  const radius = Math.min(room.width, Math.max(room.height - 240, room.height * 0.6)) * 0.47;
  const centre = { x: (room.width - cardWidth) / 2, y: radius * 1.08 - cardHeight / 2 };

  const animations = cards.map((card) => {
    const { face, cardNode } = card;
    const ring = isRed(face) ? RINGS.inner : RINGS.outer;
    const inSameRing = cards.filter((other) => isRed(other.face) === isRed(face));
    const angle = ((inSameRing.indexOf(card) + 1) * 360) / inSameRing.length - 180;
    const home = (turn: number) =>
      `${cardNode.transformTo(cardNode.at)} rotate(${turn}deg) translateY(0) scale(1)`;
    const inRing = (turn: number) =>
      `${cardNode.transformTo(centre)} rotate(${angle + turn}deg) translateY(${-ring.radius * radius}px) scale(${(ring.card * radius) / cardHeight})`;
    // Kings leave first and return last.
    const wait = (13 - rankOf(face)) * 0.008;
    const keyframes = {
      offset: [0, wait, wait + 0.12, 0.22, 0.8, 0.9 - wait, 1 - wait, 1],
      transform: [
        home(0),
        home(0),
        inRing(0),
        inRing(0),
        inRing(ring.turn),
        inRing(ring.turn),
        home(ring.turn),
        home(ring.turn),
      ],
      easing: 'ease-in-out',
    };
    return cardNode.node.animate(keyframes, DURATION_MS);
  });
  return { clock: animations[0], stop: () => animations.forEach((animation) => animation.cancel()) };
}
