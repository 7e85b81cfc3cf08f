import { expect } from '@open-wc/testing';
import { solve } from '../../src/entries/klondike/index.js';
import { keys, mouse } from '../support/input.js';
import { EASY, EASY_WIN, gameAfter, OPEN, THROWN, THROWN_MOVES } from './deals.js';
import {
  create,
  dialog,
  eventually,
  figuresIn,
  focused,
  grip,
  heard,
  labelsIn,
  marked,
  mount,
  mountAfter,
  mountLost,
  mountWon,
  open,
  part,
  pile,
  play,
  press,
  replace,
  spoken,
  story,
  textOf,
} from './page.js';
import './plain-paint.js';
import { expectTidyTable } from './table-view.js';

const says = (el, text) => eventually(() => expect(textOf(dialog(el))).to.contain(text));
const expectShown = (el, game) => expectTidyTable({ shadowRoot: el.shadowRoot, game });

describe('the review', () => {
  it('leads from a lost game to the move that lost it, and on from there', async () => {
    const el = await mountAfter(THROWN_MOVES, THROWN);
    await says(el, 'Rewind');
    await press(el, 'Review');
    await says(el, 'Move 33 cost you the game.');
    await press(el, 'Go to that move');
    await expectShown(el, gameAfter(THROWN, THROWN_MOVES.slice(0, 32)));
    await says(el, 'What you did: Move the 4♣ onto the 5♦.Better: Move the 7♦ onto the 8♠.');
    expect(marked(el, 'hinted')).to.eql(['7D']);
    expect(spoken(el)).to.contain('Better: seven of diamonds to column 2.');
    expect([focused(el), el.game.moveCount]).to.eql(['Play from here', 35]);
    await keys.press('Enter');
    await eventually(() => expect([el.game.moveCount, dialog(el)]).to.eql([32, undefined]));
    expect(focused(el)).to.match(/stock/);
    expect(marked(el, 'hinted')).to.eql(['7D']);
    expect(textOf(part(el, 'message'))).to.match(/^Better: .*7♦/);
  });

  it('plays on with the better move when the player taps it, but with no other move', async () => {
    const el = await mountAfter(THROWN_MOVES, THROWN);
    await press(el, 'Review');
    await press(el, 'Go to that move');
    await mouse.click(grip(el, '4C'));
    await eventually(() => expect(spoken(el)).to.contain('play the highlighted card'));
    expect(el.game.moveCount).to.equal(35);
    await mouse.click(grip(el, '7D'));
    await eventually(() => expect([el.game.moveCount, dialog(el)]).to.eql([33, undefined]));
    expect(el.game.position.tableau[1].up).to.include('7D');
  });

  it('is stepped through by keys, speaks each move, and takes none', async () => {
    const el = await mountAfter('t4fS d d', { deal: OPEN });
    await press(el, 'Review');
    await says(el, 'This game can still be won.');
    const before = story(el);
    await keys.press('Home', 'ArrowRight');
    await expectShown(el, gameAfter({ deal: OPEN }, ['t4fS']));
    expect(spoken(el)).to.equal('ace of spades to the foundation. Turned up ace of diamonds.');
    await keys.press('ArrowLeft');
    await eventually(() => expect(spoken(el)).to.equal('Undid 1 move. Returned ace of spades to column 4.'));
    await keys.press('ArrowRight', 'd', 'h');
    await mouse.click(grip(el, 'AD'));
    await mouse.click(pile(el, 's'), { button: 'right' });
    await keys.press('Escape');
    await expectTidyTable(el);
    expect([story(el), dialog(el), focused(el)]).to.eql([before, undefined, 'Review']);
  });

  it('shows the win, of which the page hears nothing', async () => {
    const el = await mountAfter(EASY_WIN.slice(0, -3), { deal: EASY, 'auto-move': 'off' });
    const before = story(el);
    await open(el, 'review');
    await press(el, 'Show solution');
    await expectShown(el, gameAfter({ deal: EASY }, EASY_WIN));
    expect([story(el), el.stats.won, el.game.status]).to.eql([before, 0, 'playing']);
  });

  it('is only a replay with hints off', async () => {
    const el = await mountLost({ hints: 'off', 'no-undo': '' });
    await press(el, 'Review');
    expect(labelsIn(dialog(el))).to.eql(['Previous move', 'Play back', 'Next move', 'Close']);
  });

  it('can be opened before the first deal', async () => {
    const el = create({ seed: 1, winnable: '' });
    el.showDialog('review');
    (await mount()).after(el);
    await says(el, 'Move 0 of 0');
  });
});

describe('the win sheet', () => {
  it('gives par, marks a win without help, and shares both', async () => {
    let shared;
    replace(navigator, 'share', async ({ text }) => void (shared = text));
    const el = await mountWon({ 'url-param': 'deal' });
    const par = (await solve(gameAfter({ deal: EASY }, []))).moves.length;
    await eventually(() => expect(figuresIn(dialog(el)).Par).to.equal(String(par)));
    expect(textOf(dialog(el))).to.contain('No undos, no hints');
    await press(el, 'Share');
    expect(shared).to.contain(`Par is ${par} moves. No undos, no hints.`);
  });

  it('still gives par on a short table, and leads from a past day back to the calendar', async () => {
    const el = await mountWon({ day: '2025-03-10', style: 'height: 360px' });
    await eventually(() => expect(dialog(el).innerText).to.match(/Par is \d+ moves\.[^]*Mar 10, 2025: Won/));
    expect(labelsIn(dialog(el))).to.include('Daily');
  });

  it('has no mark after an undo', async () => {
    const el = await mountAfter('d', { deal: EASY });
    el.undo();
    expect(textOf(dialog(await play(el, EASY_WIN))))
      .to.contain('You won!')
      .and.not.contain('No undo');
  });
});

describe('warn-stuck', () => {
  it('writes and says that the game is past winning, and leads to its review', async () => {
    const el = await mountAfter(THROWN_MOVES.slice(0, 33), { ...THROWN, 'warn-stuck': '' });
    await eventually(() => expect(textOf(part(el, 'message'))).to.equal('This game can no longer be won.'));
    expect([spoken(el).endsWith('This game can no longer be won.'), heard(el, 'hint')]).to.eql([true, []]);
    await press(el, 'Review');
    await says(el, 'Move 33 cost you the game.');
  });
});
