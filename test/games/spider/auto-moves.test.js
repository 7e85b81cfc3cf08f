import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameAfter, playAll } from '../../../src/core/game.js';
import { finishingMove } from '../../../src/games/spider/auto-moves.js';
import { spider } from '../../../src/games/spider/definition.js';
import { Game } from '../../../src/games/spider/engine/index.js';
import { hiddenCount } from '../../../src/games/spider/engine/position.js';
import { solve } from '../../../src/games/spider/solver/index.js';
import { Page, useMockTime } from '../../session/page.js';
import { positionOf } from './games.js';

useMockTime();

const isOpen = ({ position }) => !position.stock.length && !hiddenCount(position);

for (const suits of [1, 2, 4]) {
  test(`with ${suits} suits, the finish begins when the last card shows, and wins`, async () => {
    const start = Game.start({ seed: 1, suits });
    const won = playAll(start, (await solve(start)).moves);
    let game = start;
    while (!isOpen(game)) {
      assert.equal(finishingMove(game), undefined);
      game = gameAfter(won, game.moveCount + 1);
    }
    // The game is rebuilt at each move, as it would be if the page were reloaded during the finish.
    for (let move; (move = finishingMove(game));) game = Game.fromRecord(game.play(move).toRecord());
    assert.equal(game.status, 'won');
    assert.ok(game.moveCount <= won.moveCount + 3);
  });
}

test('the game finishes by itself, unless `auto-move` is off', async () => {
  const { moves } = await solve(Game.start({ seed: 1 }));
  for (const [autoMove, status] of Object.entries({ finish: 'won', off: 'playing' })) {
    const page = new Page({ seed: 1, autoMove }, { variant: spider });
    for (const move of moves) if (!isOpen(page.game)) page.play(move);
    assert.equal(page.settle().game.status, status);
  }
});

test('no finish is offered when the cards show but cannot be sorted', () => {
  const blocked = ['S', 'H', 'D', 'C', 'S'].flatMap((suit) => [
    `2${suit} A${suit} K${suit}`,
    `Q${suit} 3${suit}`,
  ]);
  assert.equal(finishingMove({ position: positionOf(blocked), moveCount: 0 }), undefined);
});
