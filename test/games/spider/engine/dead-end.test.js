import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom, shuffled } from '../../../../src/core/random.js';
import { isDeadEnd } from '../../../../src/games/spider/engine/dead-end.js';
import { Game } from '../../../../src/games/spider/engine/index.js';
import { applyMove, legalMoves } from '../../../../src/games/spider/engine/moves.js';
import { hiddenCount } from '../../../../src/games/spider/engine/position.js';
import { playCasually, positionOf } from '../games.js';
import { searchPlainly } from '../plain-search.js';

/** `SOLVER_ROUNDS=10` makes a long run of these tests. */
const ROUNDS = Number(process.env.SOLVER_ROUNDS ?? 1);

const RANKS = 'A23456789TJQK';

/** The columns given, and kings that cannot move in the rest. */
const amongKings = (columns, stock) =>
  positionOf([...columns, ...Array(10 - columns.length).fill('2C / KD')], stock);

/** Short sequences in two suits, which end on few ranks so that many of these tables are stuck. Some columns can be emptied. */
function randomTable(random) {
  const lowestRanks = shuffled([...Array(13).keys()], random).slice(0, 4);
  const columns = Array.from({ length: 4 + random(3) }, () => {
    const lowest = lowestRanks[random(4)];
    const ranks = [...RANKS.slice(lowest, lowest + 1 + random(4))].reverse();
    return `${random(3) ? '2C /' : ''} ${random(2) ? `${RANKS[random(13)]}S` : ''} ${ranks.map((rank) => rank + 'HS'[random(2)]).join(' ')}`;
  });
  return amongKings(columns);
}

test('a dead end is one in which a plain search makes no progress', () => {
  const random = seededRandom('dead ends');
  const counts = { open: 0, circling: 0, missed: 0 };
  for (let number = 0; number < 400 * ROUNDS; number++) {
    const start = randomTable(random);
    const isProgress = (position) => position.runs.length > 0 || hiddenCount(position) < hiddenCount(start);
    const outcome = searchPlainly(start, isProgress, 100);
    if (!outcome) continue;
    const { positions } = outcome;
    if (!positions) {
      assert.equal(isDeadEnd(start), false, JSON.stringify(start));
      counts.open++;
    } else if (!isDeadEnd(start)) counts.missed++;
    else if (positions.length > 1) counts.circling++;
  }
  assert.ok(counts.open > 80 && counts.circling > 80 && counts.missed < 5 * ROUNDS, JSON.stringify(counts));
});

test('no position is called a dead end if a random walk from it makes progress', () => {
  const random = seededRandom('walks');
  let deadEnds = 0;
  for (let seed = 1; seed <= 30 * ROUNDS; seed++) {
    let { position } = playCasually(Game.start({ seed, suits: seed % 2 ? 2 : 4 })).end;
    let isCalledDead = false;
    for (let count = 0, moves; count < 150 && (moves = legalMoves(position)).length; count++) {
      if (count % 10 === 0) isCalledDead ||= isDeadEnd(position);
      const next = applyMove(position, moves[random(moves.length)]);
      const isProgress = next.runs.length > position.runs.length || hiddenCount(next) < hiddenCount(position);
      assert.ok(!(isCalledDead && isProgress), `seed ${seed}`);
      position = next;
    }
    if (isCalledDead) deadEnds++;
  }
  assert.ok(deadEnds > 10, `${deadEnds}`);
});

test('many cards that only change between equal places are a dead end', () => {
  const pairs = ['3', '6', '9', 'Q'].flatMap((rank) => {
    const lower = RANKS[RANKS.indexOf(rank) - 1];
    return [`2C / ${rank}S ${lower}H`, `2C / ${rank}H`];
  });
  assert.equal(isDeadEnd(positionOf([...pairs, '2C / 3D 2D', '2C / 6D'])), true);
});

test('a run that can be finished by changing places is no dead end', () => {
  const spades = '2C / KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
  assert.equal(isDeadEnd(amongKings([spades, '2C / 2H AS'])), false);
  assert.equal(isDeadEnd(amongKings([spades, '2C / 2H AH'])), true);
});

test('an empty column or a deal to come is a way on', () => {
  assert.equal(isDeadEnd(amongKings([])), true);
  assert.equal(isDeadEnd(amongKings([''])), false);
  assert.equal(isDeadEnd(amongKings([], 'KS KS KS KS KS KS KS KS KS KS')), false);
});
