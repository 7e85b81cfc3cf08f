import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom, shuffled } from '../../../../src/core/random.js';
import { isDeadEnd } from '../../../../src/games/spider/engine/dead-end.js';
import { hiddenCount } from '../../../../src/games/spider/engine/position.js';
import { isStandstill } from '../../../../src/games/spider/engine/standstill.js';
import { positionOf } from '../games.js';
import { searchPlainly } from '../plain-search.js';

const RANKS = 'A23456789TJQK';

/** The columns given, and kings that cannot move in the rest. */
const amongKings = (columns, stock) =>
  positionOf([...columns, ...Array(10 - columns.length).fill('2C / KD')], stock);

/** Short sequences in two suits, which end on few ranks so that many of these tables are stuck. */
function randomTable(random) {
  const lowestRanks = shuffled([...Array(13).keys()], random).slice(0, 4);
  const columns = Array.from({ length: 4 + random(3) }, () => {
    const lowest = lowestRanks[random(4)];
    const ranks = [...RANKS.slice(lowest, lowest + 1 + random(4))].reverse();
    return `2C / ${random(2) ? `${RANKS[random(13)]}S` : ''} ${ranks.map((rank) => rank + 'HS'[random(2)]).join(' ')}`;
  });
  return amongKings(columns);
}

test('a dead end is one in which a plain search makes no progress', () => {
  const random = seededRandom('dead ends');
  const counts = { open: 0, circling: 0, missed: 0 };
  for (let number = 0; number < 400; number++) {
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
  assert.ok(counts.open > 80 && counts.circling > 80 && counts.missed < 5, JSON.stringify(counts));
});

test('many cards that only change between equal places are a dead end', () => {
  const pairs = ['3', '6', '9', 'Q'].flatMap((rank) => {
    const lower = RANKS[RANKS.indexOf(rank) - 1];
    return [`2C / ${rank}S ${lower}H`, `2C / ${rank}H`];
  });
  const { tableau } = positionOf([...pairs, '2C / 3D 2D', '2C / 6D']);
  assert.equal(isStandstill(tableau.map(({ up }) => up)), true);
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
