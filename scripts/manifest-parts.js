// The parts of a game's element, for the manifest.
import { PILE_KINDS } from '../dist/core/piles.js';
import { BUTTON_NAMES } from '../dist/session/shared-options.js';

const [RANKS, SUITS] = [[...'a23456789tjqk'], [...'cdhs']];

/** The source documents one part of each family, and the manifest lists them all. */
const familiesOf = (piles) => ({
  button: [...BUTTON_NAMES, 'more', 'close', 'back'],
  pile: piles.map(({ id }) => id.toLowerCase()),
  suit: SUITS,
  rank: RANKS,
  card: SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)),
});

/** The parts that a game has no use for. */
function lackedBy(variant, piles) {
  const has = (kind) => piles.some((pile) => pile.kind === kind);
  return [
    ...PILE_KINDS.filter((kind) => !has(kind)),
    !has('stock') && 'count',
    !variant.isQuick && 'cleared',
    !piles.some((pile) => 'streak' in pile) && 'streak',
    !piles.some(({ cards }) => cards.some((card) => 'isBlocked' in card)) && 'blocked',
  ];
}

export function partsOf(variant, documented) {
  const piles = variant.piles(variant.start({ seed: 1 }));
  const [families, lacked] = [familiesOf(piles), lackedBy(variant, piles)];
  return documented
    .filter(({ name }) => !lacked.includes(name))
    .flatMap((part) => {
      const [family, example] = part.name.split('-');
      const members = example && families[family];
      return members ? members.map((member) => ({ ...part, name: `${family}-${member}` })) : part;
    });
}
