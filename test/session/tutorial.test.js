import assert from 'node:assert/strict';
import { test } from 'node:test';
import { course } from '../../src/games/klondike/course.js';
import { openTutorial } from '../../src/session/scenes/tutorial.js';
import { cardSign } from '../../src/table/names.js';
import { en } from '../locales/english.js';
import { site, until, useMockTime, wait } from './page.js';

useMockTime();

function learn(page) {
  openTutorial(page);
  const tutorial = page.scenes.current;
  while (tutorial.lesson) assert.ok(tutorial.play(tutorial.highlightedMove));
  return tutorial;
}

test('each lesson speaks of cards that are in view, and draws only when nothing else can move', () => {
  let game = course.start();
  for (const { move, text } of course.lessons) {
    const { tableau, waste } = game.position;
    const inView = [...tableau.flatMap(({ up }) => up), ...waste.slice(-1)].map(cardSign);
    for (const sign of en[`klondike.${text}`].match(/\w+[♣♦♥♠]/g) ?? [])
      assert.ok(inView.includes(sign), `${sign} in ${text}`);
    if (move === 'd')
      assert.deepEqual(
        game.legalMoves().filter((other) => /^[tw]/.test(other)),
        [],
      );
    game = game.play(move);
  }
});

test("only the lesson's move is played", () => {
  const page = site()({ seed: 1 });
  openTutorial(page);
  assert.deepEqual([page.scenes.current.play('d'), page.scenes.game.moveCount], [false, 0]);
});

test('it ends in a win, and leaves the game, its clock, the statistics and the page alone', async () => {
  const page = site()({ seed: 1, draw: 3 }).play('d');
  const state = () => [
    page.events.length,
    page.stats,
    page.attempt.toRecord(),
    Object.keys(page.storage.items),
  ];
  const before = state();
  const tutorial = learn(page);
  tutorial.showEnding();
  await until(() => (wait(100), tutorial.game.status === 'won'));
  page.scenes.close();
  assert.deepEqual(state(), before);
  wait(1000);
  assert.equal(page.attempt.elapsedMs, 1000);
});

test('it can be taken during a pause, which is still there afterwards', () => {
  const page = site()({ seed: 1 }).play('d');
  page.session.setPaused(true);
  learn(page);
  assert.equal(page.scenes.showsPause, false);
  page.scenes.close();
  assert.equal(page.scenes.showsPause, true);
});

test("it outlasts the first deal and another tab's move, but not a move of the page's", async () => {
  const open = site({ seed: 1, winnable: true });
  const page = open();
  const tutorial = learn(page);
  await page.dealt();
  const other = open();
  await other.dealt();
  other.play('d');
  page.catchUp();
  assert.deepEqual([page.moves, page.scenes.current], ['d', tutorial]);
  assert.equal(page.play('d').scenes.current, undefined);
});
