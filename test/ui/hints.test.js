import { expect, fixtureSync } from '@open-wc/testing';
import { findWinnable, hint, solve } from '../../src/entries/klondike/index.js';
import { keys, mouse, skipDoubleClickTime } from '../support/input.js';
import { draws, EASY, HOPELESS, OPEN, WHOLE_STOCK } from './deals.js';
import {
  choose,
  create,
  dialog,
  eventually,
  grip,
  heard,
  isShown,
  marked,
  mount,
  mountAfter,
  mountLost,
  part,
  play,
  press,
  spoken,
  textOf,
} from './page.js';
import './plain-paint.js';
import { expectTidyTable, partsOfMove } from './table-view.js';

const message = (el) => textOf(part(el, 'message'));

const expectVerdict = (el, words) => eventually(() => expect(textOf(dialog(el))).to.contain(words));

describe('a hint', () => {
  it('lights up the card and its target, says why, and plays nothing', async () => {
    const el = await mount({ deal: OPEN });
    await press(el, 'Hint');
    await eventually(() => expect(message(el)).to.match(/^Move the \w+[♣♦♥♠] to .*\.$/));
    const [{ move }] = heard(el, 'hint');
    const { lifted, to } = partsOfMove(el.game, move);
    expect([marked(el, 'hinted'), marked(el, 'target')]).to.deep.equal([[lifted], [to]]);
    expect(isShown(part(el, 'message'))).to.be.true;
    expect(el.game.moves).to.be.empty;
  });

  it('to draw lights up the stock and says what for', async () => {
    const el = await mount({ deal: EASY });
    await el.hint();
    await el.updateComplete;
    expect(message(el)).to.equal('Draw to reach the A♣.');
    expect(marked(el, 'hinted')).to.deep.equal(['##']);
  });

  it('names no hidden card under hints="fair"', async () => {
    const el = await mount({ deal: EASY, hints: 'fair' });
    expect(await el.hint()).to.deep.equal(await hint(el.game, { mode: 'fair' }));
    await el.updateComplete;
    expect(message(el)).to.equal('Draw to see what’s in the stock.');
  });

  it('goes away with the next move', async () => {
    const el = await mount({ deal: OPEN });
    await el.hint();
    await play(el, 'd');
    expect([marked(el, 'hinted'), marked(el, 'target'), message(el)]).to.deep.equal([[], [], undefined]);
  });

  it('says so when nothing useful is left', async () => {
    const el = await mountAfter(WHOLE_STOCK, { deal: HOPELESS, ui: 'hint' });
    expect(await el.hint()).to.be.null;
    await el.updateComplete;
    expect(message(el)).to.contain('No useful move');
  });

  it('says when the game can no longer be won, and offers the rewind', async () => {
    const el = await mountAfter(draws(22), { deal: EASY, passes: 1 });
    await press(el, 'Hint');
    await eventually(() =>
      expect(message(el)).to.equal('This game can no longer be won. This is the best move left.'),
    );
    await press(el, 'Rewind');
    expect((await solve(el.game)).verdict).to.equal('winnable');
  });

  it('says when the deal never could be won, and lights up a move that still pays', async () => {
    const el = await mount({ seed: 2, draw: 3, scoring: 'vegas' });
    await press(el, 'Hint');
    await eventually(() =>
      expect(message(el)).to.equal('This deal can’t be won. This move aims for a score of $8.'),
    );
    expect(marked(el, 'hinted')).not.to.be.empty;
    expect(spoken(el)).to.match(/\. This deal can’t be won\.$/);
  });

  it('says when to stop, and the result sheet gives the best score of the deal', async () => {
    const el = await mount({ seed: 5, scoring: 'vegas' });
    for (let advice; (advice = await el.hint());) el.playMove(advice.move);
    await eventually(() => expect(message(el)).to.contain('Best to stop here'));
    while (el.game.position.stock.length) el.playMove('d');
    while (el.game.status === 'playing') el.playMove(el.game.legalMoves()[0]);
    await eventually(() => expect(textOf(dialog(el))).to.contain('Best score found for this deal: -$37.'));
  });

  it('is played by a click on its card, where a plain click would go elsewhere', async () => {
    const el = await mount({ seed: 8 });
    for (let count = 0; count < 10; count++) el.playMove((await el.hint()).move);
    const { move } = await el.hint();
    const { game } = el;
    const { lifted } = partsOfMove(game, move);
    await mouse.click(grip(el, lifted));
    await eventually(() => expect(el.game.lastMove).to.equal(move));
    el.undo();
    await el.updateComplete;
    skipDoubleClickTime();
    await mouse.click(grip(el, lifted));
    await eventually(() => expect(el.game.moveCount).to.equal(game.moveCount + 1));
    expect(el.game.lastMove).not.to.equal(move);
  });
});

describe('where the game was lost', () => {
  it('Rewind goes to the last winnable position, as one step that Redo reverses', async () => {
    const el = await mountLost();
    await expectVerdict(el, 'could still have won 4 moves ago');
    await press(el, 'Rewind');
    expect(el.game.moves).to.have.length(20);
    expect(heard(el, 'undo').map(({ moves }) => moves)).to.deep.equal([draws(4)]);
    expect(dialog(el)).not.to.exist;
    await expectTidyTable(el);
    await press(el, 'Redo');
    expect(el.game.moves).to.have.length(24);
  });

  it('a deal that could never be won says so, and offers no rewind', async () => {
    const el = await mountAfter(WHOLE_STOCK, { deal: HOPELESS });
    await expectVerdict(el, 'impossible to win');
    expect(part(el, 'button-rewind')).not.to.exist;
  });
});

describe('hints="off"', () => {
  it('removes the button, the key, the verdict and the rewind', async () => {
    const el = await mountLost({ hints: 'off' });
    expect(dialog(el).querySelector('p')).not.to.exist;
    el.undo();
    await el.updateComplete;
    el.focus();
    await keys.press('h', 'r');
    await eventually(() => expect(spoken(el)).to.contain('column 7'));
    expect([part(el, 'button-hint'), part(el, 'message'), heard(el, 'hint')[0]].filter(Boolean)).to.be.empty;
  });

  it('leaves hint() to the page', async () => {
    const el = await mount({ deal: EASY, hints: 'off' });
    expect(await el.hint()).to.include({ move: 'd' });
  });
});

describe('winnable', () => {
  // Seed 5 cannot be won under these rules.
  const VEGAS = { seed: 5, draw: 3, scoring: 'vegas' };

  it('deals the first seed that is proved under the rules in force, and has no game until then', async () => {
    const el = fixtureSync('<div></div>').appendChild(create({ ...VEGAS, winnable: '' }));
    expect(el.game).to.be.null;
    await el.updateComplete;
    expect(el.game.seed)
      .to.equal(await findWinnable(VEGAS))
      .and.to.match(/^5-\d+$/);
    expect(heard(el, 'start')).to.have.length(1);
    await expectTidyTable(el);
  });

  it('keeps the old game while it seeks, with a sign of work', async () => {
    const el = await mount({ seed: 42, draw: 3, scoring: 'vegas', winnable: '' });
    const dealt = el.newGame({ seed: 1, passes: 1 });
    await eventually(() => expect(message(el)).to.contain('winnable deal'));
    expect(el.game.seed).to.equal('42');
    await el.newGame({ seed: 5 });
    await dealt;
    await el.updateComplete;
    expect(heard(el, 'start').map(({ seed }) => seed)).to.deep.equal(['42', await findWinnable(VEGAS)]);
    expect(message(el)).not.to.contain('winnable deal');
  });

  it('can be chosen by the player', async () => {
    const el = await mount(VEGAS);
    await choose(el, { winnable: true });
    expect((await solve(el.game)).verdict).to.equal('winnable');
  });
});
