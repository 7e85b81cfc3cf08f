// A host page's own game, with its own copy of the kit.
import { defineGame, faceDown } from '../../src/kit/index.js';

defineGame({
  name: 'forty-thieves',
  piles: [
    { kind: 'stock', ids: ['s'] },
    { kind: 'column', ids: ['t1'] },
  ],
  deal: (cards) => ({ piles: { s: faceDown(cards) } }),
  moves: ({ piles }) => (piles.s.length ? [{ from: 's', to: 't1' }] : []),
  isWon: ({ piles }) => !piles.s.length,
}).register();
