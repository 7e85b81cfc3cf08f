import { expect } from '@open-wc/testing';
import 'axe-core/axe.min.js';
import { decodeLink, encodeLink } from '../../src/entries/klondike/index.js';
import { keys, mouse } from '../support/input.js';
import { EASY, EASY_WIN, gameAfter, OPEN } from './deals.js';
// prettier-ignore
import {
  afterTest, dialog, grip, labelsIn, mount, mountWon, movesOf, open, part, play, press, readouts, replace, spoken, textOf,
} from './page.js';

const TWO_ACES = { deal: OPEN, goal: 'cards:2', 'max-moves': 3 };

/** Collects what the game hands to the device's share sheet. */
function catchShares() {
  const shares = [];
  replace(navigator, 'share', async (data) => shares.push(data));
  return shares;
}

function mountAtLink(link, attributes) {
  const before = location.href;
  const url = new URL(before);
  url.searchParams.set('deal', link);
  history.replaceState(null, '', url);
  afterTest(() => history.replaceState(null, '', before));
  return mount({ 'url-param': 'deal', ...attributes });
}

describe('a challenge', () => {
  it('shows and says its goal, its progress and the moves left', async () => {
    const el = await mount(TWO_ACES);
    expect(textOf(part(el, 'message'))).to.equal('Move 2 cards to the foundations. You have 3 moves.');
    await mouse.click(grip(el, 'AS'));
    await el.updateComplete;
    expect(readouts(el)).to.eql({ Cleared: '1/2', 'Moves left': '2' });
    expect(spoken(el)).to.match(/1 of 2 cleared\. 2 moves left\.$/);
    expect(el.challenge).to.eql({
      goal: 'cards:2',
      maxMoves: 3,
      status: 'open',
      done: 1,
      of: 2,
      movesLeft: 2,
    });
    await keys.press('r');
    expect(spoken(el)).to.match(/^Move 2 cards to the foundations\. You have 3 moves\. 1 of 2 cleared\./);
    await el.hint();
    await el.updateComplete;
    expect(textOf(part(el, 'message'))).to.match(/A♦.*This leads to the goal\.$/);
    expect(textOf(await open(el, 'help'))).to.include('Move 2 cards to the foundations.');
  });

  it('that is missed takes no more moves, can be tried again, and has its own statistics', async () => {
    const el = await play(await mount(TWO_ACES), 'd d d');
    expect([textOf(dialog(el).querySelector('h2')), ...labelsIn(dialog(el))]).to.eql([
      'Out of moves',
      ...['Try again', 'Undo', 'New challenge', 'Close'],
    ]);
    expect(spoken(el)).to.match(/Out of moves$/);
    await mouse.click(grip(el, 'AS'));
    expect(movesOf(el)).to.equal('d d d');
    await press(el, 'Try again');
    await play(el, 't4fS t4fD');
    expect(textOf(dialog(el).querySelector('h2'))).to.equal('Goal met!');
    expect(textOf(await open(el, 'stats'))).to.include('Challenges met: 1 of 2');
  });
});

describe('Challenge a friend', () => {
  it('shares the moves, which Share does not', async () => {
    const shares = catchShares();
    const el = await mountWon({ 'url-param': 'deal' });
    await press(el, 'Share');
    await press(el, 'Challenge a friend');
    expect(shares.map(({ url }) => decodeLink(url).moves)).to.eql([undefined, EASY_WIN]);
    expect(shares[1].url).to.equal(el.toLink({ moves: true }));
  });

  it('gives the friend figures to beat, and at the end a comparison, a playback and a reply', async () => {
    const theirs = gameAfter({ deal: EASY }, EASY_WIN);
    const el = await mountAtLink(encodeLink(theirs, { moves: true, elapsedMs: 185_000 }));
    const { moveCount, score } = theirs;
    expect([movesOf(el), el.rival]).to.eql(['', { moveCount, score, elapsedMs: 185_000 }]);
    expect(textOf(part(el, 'message'))).to.equal(
      `To beat: ${moveCount} moves in 3:05. Their score: ${score}.`,
    );

    await play(el, EASY_WIN);
    expect(spoken(el)).to.include('You won! You beat your friend!');
    expect(textOf(dialog(el).querySelector('tr:last-child'))).to.equal(
      `Friend Yes ${score} ${moveCount} 3:05`,
    );
    const { violations } = await globalThis.axe.run(dialog(el), { runOnly: ['wcag2a'], preload: false });
    expect(violations).to.eql([]);
    await press(el, 'Watch their game');
    expect([textOf(dialog(el).querySelector('h2')), el.game.status]).to.eql(['Your friend’s game', 'won']);
    await keys.press('Escape');

    const shares = catchShares();
    await press(el, 'Send a reply');
    expect(decodeLink(shares[0].url).moves).to.eql(EASY_WIN);
  });
});
