import assert from 'node:assert/strict';
import { before, describe, test } from 'node:test';
import { rankOf, suitOf } from '../../../../src/core/cards.js';
import { Game } from '../../../../src/games/klondike/engine/index.js';
import { cardRevealed, cardsMoved, parseMove } from '../../../../src/games/klondike/engine/moves.js';
import { faceDown, faceUp } from '../../../../src/games/klondike/engine/position.js';
import { seededRandom, shuffled } from '../../../../src/core/random.js';
import { hint, solve } from '../../../../src/games/klondike/solver/index.js';
import { readData } from '../../../data/index.js';
import { followHints, gameNumber, playAll, playCarelessly, rebuilt } from './games.js';

const MODES = ['smart', 'fair'];

const unseenIn = ({ tableau, stock, pass }) => [
  ...tableau.flatMap(({ down }) => down),
  ...(pass > 1 ? [] : stock),
];

/** What each reason claims, checked against the engine. */
function isTrue({ game, move, reason, card }) {
  const { position, rules } = game;
  const parsed = parseMove(move);
  const { from, to } = parsed;
  const [moved] = cardsMoved(position, rules, parsed);
  const after = game.play(move).position;
  const hidden = faceDown(position, from).length;
  const isInTalon = [...position.stock, ...position.waste].includes(card);
  const isPlaced = from === 'w' && to[0] === 't';
  return {
    reveal: () => cardRevealed(position, parsed) !== null,
    'reveal-biggest': () =>
      cardRevealed(position, parsed) &&
      position.tableau.filter(({ down }) => down.length >= hidden).length === 1,
    foundation: () => to[0] === 'f',
    'empty-column': () => from[0] === 't' && !faceUp(after, from).length,
    king: () => rankOf(moved) === 13 && !faceUp(position, to).length,
    build: () => isPlaced && faceUp(position, to).length > 0,
    keep: () => isPlaced && game.legalMoves().includes(`wf${suitOf(moved)}`),
    'free-card': () =>
      faceUp(after, from).at(-1) === card &&
      game
        .play(move)
        .legalMoves()
        .includes(`${from}f${suitOf(card)}`),
    'bring-back': () => from[0] === 'f',
    'draw-for': () => move === 'd' && isInTalon,
    'recycle-for': () => move === 'r' && isInTalon,
    draw: () => move === 'd',
  }[reason]();
}

describe('whole games played by hints', () => {
  const runs = [];
  before(async () => {
    for (const mode of MODES) {
      // Game 18 is one of the few in which a card comes back from its foundation.
      for (let seed = mode === 'fair' ? 12 : 0; seed < 24; seed++) {
        const start = playCarelessly(gameNumber(seed), (seed % 3) * 15);
        runs.push({ mode, start, ...(await followHints(start, mode)) });
      }
    }
  });
  const turnsOf = (mode) => runs.filter((run) => run.mode === mode).flatMap((run) => run.turns);

  test('smart wins every winnable position, and calls the others unwinnable', async () => {
    for (const { start, end, turns } of runs.filter((run) => run.mode === 'smart')) {
      const { verdict } = await solve(start);
      assert.equal(end.status === 'won', verdict === 'winnable');
      for (const { reason } of turns) assert.equal(reason === 'unwinnable', verdict === 'unwinnable');
    }
  });

  test('fair wins some games, and never says that one is unwinnable or names an unseen card', () => {
    assert.ok(runs.filter((run) => run.mode === 'fair' && run.end.status === 'won').length >= 3);
    for (const { game, reason, card } of turnsOf('fair')) {
      assert.notEqual(reason, 'unwinnable');
      assert.ok(!unseenIn(game.position).includes(card));
    }
  });

  test('each reason is true of its move', () => {
    const turns = MODES.flatMap(turnsOf).filter(({ reason }) => reason !== 'unwinnable');
    for (const turn of turns) {
      assert.ok(isTrue(turn), `${turn.reason} for ${turn.move} in ${JSON.stringify(turn.game.toRecord())}`);
      assert.equal('card' in turn, ['free-card', 'draw-for', 'recycle-for'].includes(turn.reason));
    }
    assert.equal(new Set(turns.map(({ reason }) => reason)).size, 12);
  });

  test('the card that a draw is for is the next one played', () => {
    for (const { turns } of runs) {
      turns.forEach(({ reason, card }, index) => {
        if (!reason.endsWith('-for')) return;
        const next = turns.slice(index).find(({ move }) => move.length > 1);
        assert.deepEqual([next.move[0], next.game.position.waste.at(-1)], ['w', card]);
      });
    }
  });

  test('no position comes twice, not even with a king in another gap', () => {
    for (const { turns } of runs) {
      const keys = turns.map(({ game: { position } }) =>
        JSON.stringify({
          ...position,
          tableau: position.tableau.map((column) => JSON.stringify(column)).sort(),
        }),
      );
      assert.equal(new Set(keys).size, keys.length);
    }
  });

  test('there is no hint once the game is won or lost', () => {
    for (const { game } of MODES.flatMap(turnsOf)) assert.equal(game.status, 'playing');
    assert.ok(runs.some(({ end }) => end.status === 'lost'));
  });

  test('in draw 3 with passes to spare, fair sees the whole stock before it takes a card from it', () => {
    const turns = turnsOf('fair').filter(
      ({ game: { rules }, move }) => rules.draw === 3 && rules.passes === 'unlimited' && move[0] === 'w',
    );
    assert.ok(turns.length > 10);
    for (const { game } of turns) assert.ok(game.position.pass > 1 || !game.position.stock.length);
  });

  test('fair gives the same hint however the unseen cards lie', async () => {
    const random = seededRandom('reshuffle');
    const turns = turnsOf('fair').filter(
      ({ game }, index) => index % 15 === 0 && unseenIn(game.position).length > 1,
    );
    assert.ok(turns.length > 50);
    for (const { game, ...expected } of turns) {
      const unseen = unseenIn(game.position);
      const others = shuffled(unseen, random);
      const deal = game.deal.replace(/\S+/g, (card) => others[unseen.indexOf(card)] ?? card);
      const twin = playAll(Game.start({ ...game.rules, deal }), game.moves);
      assert.deepEqual(await hint(twin, { mode: 'fair' }), expected);
    }
  });
});

test('smart plays a game from its deal alike, whether it is kept or rebuilt at each move', async () => {
  const kept = await followHints(gameNumber(1), 'smart');
  assert.deepEqual((await followHints(gameNumber(1), 'smart', rebuilt)).end.moves, kept.end.moves);
});

test("smart wins from the middle of another solver's line, with the game rebuilt at each move", async () => {
  const [{ moves, ...deal }] = readData('winning-lines');
  const game = playAll(Game.start(deal), moves.split(' ').slice(0, 60));
  assert.equal((await followHints(game, 'smart', rebuilt)).end.status, 'won');
});

for (const mode of MODES) {
  test(`${mode} hints end though the player meddles, undoes and reloads, in several games at once`, async () => {
    const play = (seed) => {
      const random = seededRandom(`meddle ${seed}`);
      return followHints(gameNumber(seed), mode, (game, turn) => {
        const whim = random(turn < 80 ? 12 : 36);
        if (whim === 0) return rebuilt(game);
        if (turn >= 80 || whim > 2) return game;
        return whim === 1 ? game.undo().undo() : playCarelessly(game, 2, random);
      });
    };
    for (const { end } of await Promise.all([0, 1, 3, 4, 5].map(play)))
      assert.notEqual(end.status, 'playing');
  });
}

test('smart does not go round the stock for a card that was passed, when a nearer one will do', async () => {
  let game = Game.start({ seed: 1 });
  while ((await hint(game)).reason !== 'draw-for') game = game.play((await hint(game)).move);
  const { card } = await hint(game);
  while (game.position.waste.at(-2) !== card) game = game.play('d');
  assert.notEqual((await hint(game)).card, card);
});

test('a game near the limit of moves gets a hint', async () => {
  const round = [...Array(24).fill('d'), 'r'];
  const game = playAll(Game.start({ seed: 1 }), Array(790).fill(round).flat());
  for (const mode of MODES) assert.ok(game.legalMoves().includes((await hint(game, { mode })).move));
});

test('the stock is drawn through before hints run out, and a hopeless deal is called so', async () => {
  const { end, turns } = await followHints(Game.start({ seed: 9 }), 'smart');
  assert.ok(end.position.pass > 1 || !end.position.stock.length);
  assert.deepEqual([...new Set(turns.map(({ reason }) => reason))], ['unwinnable']);
});
