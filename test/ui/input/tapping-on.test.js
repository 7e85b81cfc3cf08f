// A player who keeps tapping after the game has ended, or has begun to finish by itself.
import { expect } from '@open-wc/testing';
import { can, keys, mouse, pointOn, skipInputTime, touch } from '../../support/input.js';
import { CLIMB, LADDER } from '../../games/klondike/deals.js';
import { draws, EASY, WHOLE_STOCK } from '../deals.js';
import {
  dialog,
  eventually,
  expectMoves,
  finishAnimations,
  heard,
  mountAfter,
  mountWon,
  movesOf,
  pile,
} from '../page.js';
import '../plain-paint.js';

const LOST = WHOLE_STOCK.join(' ');
const tap = (point) => (can.touch ? touch.tap(point) : mouse.click(point));
const inSheet = (el, name) => dialog(el).querySelector(`[part~="button-${name}"]`);

async function tapAfter(ms, point) {
  skipInputTime(ms - 50);
  await tap(point);
}

/** Taps the last cards of the only pass, and then lays the sheet's Undo button under the thumb. */
async function tapIntoSheet(ms) {
  const el = await mountAfter(draws(21), { deal: EASY, passes: 1, hints: 'off' });
  const point = pointOn(pile(el, 's'));
  for (let count = 0; count < 3; count++) await tapAfter(ms, point);
  await eventually(() => expect(dialog(el)).to.exist);
  await finishAnimations(el);
  const undo = pointOn(inSheet(el, 'undo'));
  dialog(el).style.translate = `${point.x - undo.x}px ${point.y - undo.y}px`;
  return { el, point };
}

describe('a sheet that appears under a tapping thumb', () => {
  for (const ms of [220, 600]) {
    it(`ignores taps ${ms} ms apart until they have stopped`, async () => {
      const { el, point } = await tapIntoSheet(ms);
      for (let count = 0; count < 5; count++) await tapAfter(ms, { x: point.x + count * 3, y: point.y });
      expect([movesOf(el), heard(el, 'undo').length]).to.eql([LOST, 0]);
      await tapAfter(1000, point);
      await expectMoves(el, draws(23).join(' '));
    });
  }

  it('ignores the other thumb too', async () => {
    const { el, point } = await tapIntoSheet(220);
    for (let count = 0; count < 4; count++) await tapAfter(220, count % 2 ? point : inSheet(el, 'restart'));
    expect(movesOf(el)).to.equal(LOST);
  });

  it('takes a press on another button without a pause, once the player has had time to see it', async () => {
    const { el, point } = await tapIntoSheet(220);
    for (let count = 0; count < 2; count++) await tapAfter(220, point);
    await tapAfter(300, inSheet(el, 'restart'));
    await expectMoves(el, '');
  });

  it('never blocks a key or a screen reader', async () => {
    for (const activate of [(button) => button.click(), (button) => (button.focus(), keys.press('Enter'))]) {
      const { el, point } = await tapIntoSheet(220);
      await tapAfter(220, point);
      await activate(inSheet(el, 'undo'));
      await expectMoves(el, draws(23).join(' '));
      el.remove();
    }
  });
});

for (const size of [
  'width: 320px; height: 568px',
  'width: 640px; height: 360px',
  'width: 300px; height: 380px',
]) {
  it(`the buttons of a sheet stay in place when Rewind and the verdict arrive, at ${size}`, async () => {
    const el = await mountAfter(WHOLE_STOCK, { deal: EASY, passes: 1, scoring: 'vegas', style: size });
    const places = () =>
      ['undo', 'review', 'restart', 'new', 'close'].map((name) => pointOn(inSheet(el, name)));
    const before = places();
    expect(!!inSheet(el, 'rewind')).to.equal(false);
    await eventually(() =>
      expect(!!inSheet(el, 'rewind') && /best/i.test(dialog(el).textContent)).to.equal(true),
    );
    expect(places()).to.eql(before);
  });
}

it('a win sheet that outgrows the table keeps its title in view and its buttons in place', async () => {
  const el = await mountWon({ style: 'width: 320px; height: 380px' });
  await finishAnimations(el);
  const places = () => ['new', 'review', 'close'].map((name) => pointOn(inSheet(el, name)));
  const before = places();
  el.insertAdjacentHTML('beforeend', '<p slot="win-extra" style="height: 400px">A prize</p>');
  expect(places()).to.eql(before);
  const [sheet, title] = [dialog(el), dialog(el).querySelector('h2')].map((node) =>
    node.getBoundingClientRect(),
  );
  expect(title.top).to.be.at.least(sheet.top);
});

it('taps and keys leave the automatic finish alone', async () => {
  // The first automatic move waits for as long as a card flies.
  const style = '--klondike-move-duration: 60s';
  const el = await mountAfter(CLIMB.slice(0, 27), { deal: LADDER, scoring: 'vegas', style });
  const before = movesOf(el);
  await finishAnimations(el);
  await tap(pile(el, 's'));
  await keys.press('d');
  expect(movesOf(el)).to.equal(before);
  await el.newGame();
  expect(el.stats.won).to.equal(1);
});
