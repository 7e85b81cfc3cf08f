import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../../../src/core/random.js';
import { AT_HOME, Board, IN_TALON } from '../../../../src/games/klondike/solver/board.js';
import { Player } from '../../../../src/games/klondike/solver/fair-player.js';
import {
  findReach,
  has,
  play,
  TO_COLUMN,
  TO_HOME,
} from '../../../../src/games/klondike/solver/fair-table.js';
import { reshuffle, setUp } from '../../../../src/games/klondike/solver/fair-worlds.js';
import { unseenCards } from '../../../../src/games/klondike/solver/fair.js';
import { CARD_COUNT, FIRST_KING, HOME, idOf, movedBy } from '../../../../src/games/klondike/solver/steps.js';
import { gameNumber, playCarelessly } from './games.js';

const CARDS = [...Array(CARD_COUNT).keys()];

test('a table has the steps of a board, all along random lines', () => {
  for (let seed = 0; seed < 80; seed++) {
    const { position, rules } = playCarelessly(gameNumber(seed), seed % 30);
    const random = seededRandom(`table ${seed}`);
    const [table, world] = setUp(position, rules);
    findReach(table, world);
    let board = Board.of(position, rules);
    for (let made = 0; made < 60 && board.steps().length; made++) {
      for (const step of CARDS.flatMap((card) => [card, card + HOME])) {
        const card = movedBy(step);
        const spot = board.spotOf(card);
        const isOffered = has(table, step < HOME ? TO_COLUMN : TO_HOME, card) > 0;
        const needsDraw = world.limited && spot === IN_TALON && board.turnsTo(card) > 0;
        // A table offers only the useful returns from home, and lets a king change gaps.
        if (spot === AT_HOME) assert.ok(!isOffered || board.allows(step));
        else if (step >= HOME || card < FIRST_KING || spot === IN_TALON)
          assert.equal(isOffered, board.allows(step) && !needsDraw, `step ${step} of game ${seed}`);
      }
      const steps = board.steps().sort((a, b) => a - b);
      const step = steps[random(steps.length)];
      board = board.after(step);
      play(table, world, step);
    }
  }
});

test('a reshuffle moves only the unseen cards, and each of them everywhere', () => {
  const { position, rules } = playCarelessly(gameNumber(1), 5);
  const [, world] = setUp(position, rules);
  const unseen = unseenCards(position).map(idOf);
  const before = [...world.slotOf];
  const random = seededRandom('reshuffle');
  const slotsOfFirst = new Set();
  for (let count = 0; count < 500; count++) {
    reshuffle(world, unseen, random);
    slotsOfFirst.add(world.slotOf[unseen[0]]);
    for (const card of CARDS) {
      if (unseen.includes(card)) assert.equal(world.cardIn[world.slotOf[card]], card);
      else assert.equal(world.slotOf[card], before[card]);
    }
  }
  assert.deepEqual(slotsOfFirst, new Set(unseen.map((card) => before[card])));
});

test('the player of the playouts wins most games of draw 1', () => {
  let wins = 0;
  for (let seed = 0; seed < 400; seed += 4) {
    const { position, rules } = gameNumber(seed);
    const [table, world] = setUp(position, rules);
    const player = new Player(world);
    player.begin(table, []);
    for (let turn = 0; turn < 150; turn++) player.takeTurn();
    if (!player.cardsToFree()) wins++;
  }
  assert.ok(wins > 55, `${wins} of 100`);
});
