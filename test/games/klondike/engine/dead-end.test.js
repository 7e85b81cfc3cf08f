import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Game } from '../../../../src/games/klondike/engine/index.js';
import { applyMove, cardRevealed, legalMoves } from '../../../../src/games/klondike/engine/moves.js';
import { cardsHome } from '../../../../src/games/klondike/engine/position.js';
import { seededRandom } from '../../../../src/core/random.js';

const MAX_POSITIONS = 300;

const isTurn = ({ from, to }) => from === 's' || to === 's';

/** The definition, followed move by move through real positions. Null when there are too many. */
function isLostByDefinition({ position: start, rules }, mostHome) {
  const keyOf = (position) =>
    JSON.stringify({ ...position, pass: rules.passes === 'unlimited' || position.pass });
  const positions = new Map([[keyOf(start), start]]);
  for (const position of positions.values()) {
    if (positions.size > MAX_POSITIONS) return null;
    for (const move of legalMoves(position, rules)) {
      const next = applyMove(position, rules, move);
      const playsWaste = move.from === 'w' && !isTurn(move);
      if (playsWaste || cardRevealed(position, move) || cardsHome(next) > mostHome) return false;
      positions.set(keyOf(next), next);
    }
  }
  return true;
}

for (const rules of [{ draw: 1, passes: 1 }, { draw: 3, passes: 3 }, { draw: 3 }]) {
  it(`a game is lost just when the definition says so, under ${JSON.stringify(rules)}`, () => {
    const verdicts = { true: 0, false: 0, null: 0 };
    for (let seed = 1; seed <= 25; seed++) {
      const random = seededRandom(`player ${seed}`);
      let game = Game.start({ ...rules, seed });
      let mostHome = 0;
      while (game.moveCount < (rules.draw === 1 ? 250 : 110) && game.status === 'playing') {
        const moves = game.legalMoves();
        const eager = moves.filter((move) => /^wt|^(w|t\d)f/.test(move));
        const choices = eager.length > 0 && random(4) ? eager : moves;
        game = game.play(choices[random(choices.length)]);
        mostHome = Math.max(mostHome, cardsHome(game.position));
        if (game.position.pass === 1 && game.position.stock.length > 0) continue;
        const isLost = isLostByDefinition(game, mostHome);
        verdicts[isLost]++;
        if (isLost !== null)
          assert.equal(game.status === 'lost', isLost, `seed ${seed}: ${game.moves.join(' ')}`);
      }
    }
    assert.ok(verdicts.true >= 5 && verdicts.false >= 50, JSON.stringify(verdicts));
  });
}
