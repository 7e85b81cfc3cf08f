// A game that is as unlike Klondike as a small one can be, to hold the shared code to its interface.
// Ten cards of five faces lie in a pyramid, p1 to p10, whose apex is always free. Two free cards with one
// face leave it together.
import { parseSetup } from '../../../src/core/engine.js';
import { KlondikeError } from '../../../src/core/errors.js';
import { CardGame } from '../../../src/core/game.js';
import { seededRandom, shuffled } from '../../../src/core/random.js';
import { writeRecord } from '../../../src/core/record.js';
import { SHARED_ATTRIBUTES } from '../../../src/session/shared-options.js';
import { CARD_HEIGHT, placePile } from '../../../src/table/layout.js';

const DECK = ['AS', '2H', '3C', '4D', '5S'].flatMap((face) => [face, face]);
const PLACES = [0, 1, 2, 3].flatMap((row) => Array.from({ length: row + 1 }, (_, along) => ({ row, along })));

const pileId = (id) => `p${id + 1}`;
const idsIn = (text) => text.match(/\d+/g).map((number) => number - 1);

/** Its position is the ids of the cards that have left, in order. */
class Game extends CardGame {
  get status() {
    return this.position.length === DECK.length ? 'won' : this.legalMoves().length ? 'playing' : 'lost';
  }

  faceOf(id) {
    return this.deal.split(' ')[id];
  }

  isFree(id) {
    const lying = (other) => other < DECK.length && !this.position.includes(other);
    const below = id + PLACES[id].row + 1;
    return lying(id) && (!id || (!lying(below) && !lying(below + 1)));
  }

  legalMoves() {
    const free = [...DECK.keys()].filter((id) => this.isFree(id));
    const pairs = free.flatMap((a) => free.map((b) => [a, b]));
    return pairs
      .filter(([a, b]) => a < b && this.faceOf(a) === this.faceOf(b))
      .map((ids) => ids.map(pileId).join(''));
  }

  play(text) {
    const move = text.toLowerCase();
    if (!this.legalMoves().includes(move)) throw new KlondikeError('illegal-move', move);
    return new Game({ previous: this, move }, [...this.position, ...idsIn(move)]);
  }

  scoreAt() {
    return this.position.length;
  }

  toRecord(elapsedMs = 0) {
    return writeRecord('pairs', this, elapsedMs);
  }
}

function piles(game) {
  const gone = game?.position ?? [];
  const card = (id) => ({ id, face: game.faceOf(id), isMovable: game.isFree(id) });
  const places = PLACES.map((_, id) => ({
    id: pileId(id),
    kind: 'place',
    name: { key: 'pairs.place', number: id + 1 },
    cards: game && !gone.includes(id) ? [card(id)] : [],
    takesCards: !!game?.isFree(id),
  }));
  const done = {
    id: 'f',
    kind: 'foundation',
    name: { key: 'pairs.done' },
    cards: gone.map(card),
    takesCards: false,
  };
  return [...places, done].map((pile) => ({ ...pile, fanned: Math.min(pile.cards.length, 1) }));
}

function layout({ width, height }, all) {
  const cardWidth = Math.min(width / 6, height / 4);
  const square = () => ({ x: 0, y: 0 });
  function place(pile, id) {
    const { row, along } = PLACES[id] ?? { row: 0, along: 3 };
    const base = { x: (along + (3 - row) / 2) * cardWidth, y: (row * CARD_HEIGHT * cardWidth) / 2 };
    return [pile.id, { ...placePile(pile, base, square, cardWidth), layer: row }];
  }
  return {
    cardWidth,
    cardHeight: cardWidth * CARD_HEIGHT,
    isLarge: false,
    piles: Object.fromEntries(all.map(place)),
    order: all.map(({ id }) => id),
    dealFrom: { x: 0, y: 0 },
  };
}

function movesFrom(game, { pile, index }) {
  return game.legalMoves().flatMap((move) => {
    const ends = idsIn(move).map(pileId);
    return index === 0 && ends.includes(pile) ? { move, to: ends.find((end) => end !== pile) } : [];
  });
}

export const pairs = {
  name: 'pairs',
  ruleNames: [],
  parseRules: () => ({}),
  encodeRules: () => 'p',
  decodeRules: (code) => (code === 'p' ? {} : null),
  dealFromSeed: (seed) => shuffled(DECK, seededRandom(seed)).join(' '),
  parseDeal: (text) => text.trim(),
  importDeal: (text) => text.trim(),
  isDealText: () => false,
  start: (options) => new Game(parseSetup(pairs, options), []),
  hint: async (game) => ({ move: game.legalMoves()[0], reason: 'pair' }),
  options: SHARED_ATTRIBUTES,
  scoring: {
    readouts: () => ['score'],
    kindUnder: () => 'points',
    progress: ({ position }) => position.length / DECK.length,
  },
  texts: { 'pairs.place': 'place {number}', 'pairs.done': 'pairs', 'pairs.unlike': 'They differ.' },
  speech: {
    title: () => 'Pairs',
    name: () => 'Pairs',
    stock: () => '',
    move: () => 'A pair.',
    lastMove: () => 'A pair has left.',
    refusal: (t) => t('pairs.unlike'),
    advice: () => 'They match.',
    hintReason: () => 'They match.',
    remark: () => '',
    help: () => ({ howToPlay: [{ text: 'Match them all.', piles: [] }], scoring: '', tips: [] }),
  },
  pileKeys: { piles: { 0: 'p10' }, help: () => [['0', 'Go to the last place']] },
  piles,
  layout,
  movesFrom,
  tap: (game, from) => (from.pile !== 'f' && game.isFree(idsIn(from.pile)[0]) ? 'select' : undefined),
};

/** The bottom row is AS 2H 2H AS. */
export const DEAL = '5S 4D 5S 3C 3C 4D AS 2H 2H AS';
export const WIN = ['p8p9', 'p7p10', 'p4p5', 'p2p6', 'p1p3'];
