import { expect, fixtureSync } from '@open-wc/testing';
import { can, emulateMedia, keys, mouse } from '../../support/input.js';
import { OPEN, SNIPPET, SNIPPET_WIN } from '../deals.js';
import {
  change,
  dialog,
  eventually,
  expectMoves,
  focused,
  heard,
  marked,
  mount,
  mountAfter,
  movesOf,
  part,
  pile,
  play,
  spoken,
} from '../page.js';
import '../plain-paint.js';
import { expectTidyTable, FOUNDATIONS, partsOfMove } from '../table-view.js';

/** A game between two fields of the page, reached with Tab. */
async function tabInto(attributes = {}, moves = []) {
  const parent = fixtureSync('<div><input id="before" /></div>');
  const el = await mountAfter(moves, { deal: OPEN, ...attributes }, { parent });
  parent.insertAdjacentHTML('beforeend', '<input id="after" />');
  parent.firstChild.focus();
  await keys.press('Tab');
  await expectFocus(el, /stock/);
  return el;
}

const expectFocus = (el, pattern) => eventually(() => expect(focused(el)).to.match(pattern));

async function expectKeyToReach(el, key, pattern) {
  await keys.press(key);
  await expectFocus(el, pattern);
}

/** For what no driver can type: other layouts, a held key, and the browser's shortcuts. */
const sendKey = (el, init) =>
  el.shadowRoot.activeElement.dispatchEvent(
    new KeyboardEvent('keydown', { bubbles: true, composed: true, cancelable: true, ...init }),
  );

describe('going about the table', () => {
  it('→ visits the thirteen piles in order, and ← goes back', async () => {
    const el = await tabInto();
    const suits = ['clubs', 'diamonds', 'hearts', 'spades'].map((suit) => `${suit} foundation`);
    const columns = [1, 2, 3, 4, 5, 6, 7].map((number) => `column ${number}`);
    for (const name of ['waste', ...suits, ...columns])
      await expectKeyToReach(el, 'ArrowRight', RegExp(name));
    await expectKeyToReach(el, 'ArrowLeft', /five of clubs, column 6/);
  });

  it('the arrows follow the eye when the stock is on the right', async () => {
    const el = await tabInto({ 'stock-side': 'right' });
    await expectKeyToReach(el, 'ArrowLeft', /waste/);
  });

  it('↑ and ↓ go along the face-up cards of a column and stop at its ends', async () => {
    const el = await tabInto({}, 't1t2');
    await expectKeyToReach(el, '2', /^eight of spades/);
    await expectKeyToReach(el, 'ArrowUp', /^nine of hearts, column 2, with 1 card on it/);
    await expectKeyToReach(el, 'ArrowUp', /^nine of hearts/);
    await expectKeyToReach(el, 'ArrowDown', /^eight of spades/);
    await expectKeyToReach(el, 'ArrowDown', /^eight of spades/);
  });

  it('a digit or W goes to the top card of that pile, or to the empty pile', async () => {
    const el = await tabInto({}, 't1t2 d');
    await expectKeyToReach(el, '7', /^king of hearts/);
    await expectKeyToReach(el, '1', /^column 1, empty/);
    await expectKeyToReach(el, 'w', /^seven of hearts, waste/);
  });
});

describe('playing by key', () => {
  it('Space picks a run up and puts it down', async () => {
    const el = await tabInto({}, 't1t2');
    await keys.press('2', 'ArrowUp', 'Space');
    await eventually(() => expect(marked(el, 'selected')).to.deep.equal(['9H', '8S']));
    await keys.press('5', 'Space');
    await expectMoves(el, 't1t2 t2t5:2');
  });

  it('Enter plays to the best place, or puts the held card down', async () => {
    const el = await tabInto();
    await keys.press('4', 'Enter', '1', 'Space', '3', 'Enter');
    await expectMoves(el, 't4fS t1t3');
  });

  it('F plays to the foundation and nowhere else', async () => {
    const el = await tabInto();
    await keys.press('1', 'f', '4', 'f');
    await expectMoves(el, 't4fS');
  });

  it('D draws from anywhere, as Space and Enter do on the stock', async () => {
    const el = await tabInto();
    await keys.press('Space', 'Enter', '5', 'd', 'Shift+D');
    await expectMoves(el, 'd d d d');
  });

  it('U and Ctrl+Z undo; Ctrl+Shift+Z and Ctrl+Y redo', async () => {
    const el = await tabInto({}, 'd d d');
    const steps = { u: 'd d', 'Control+z': 'd', 'Control+Shift+Z': 'd d', 'Control+y': 'd d d' };
    for (const [chord, moves] of Object.entries(steps)) {
      await keys.press(chord);
      await expectMoves(el, moves);
    }
  });

  it('H shows a hint, and Esc takes it away', async () => {
    const el = await tabInto();
    await keys.press('h');
    await eventually(() => expect(marked(el, 'hinted')).not.to.be.empty);
    await keys.press('Escape');
    await eventually(() => expect(marked(el, 'hinted')).to.be.empty);
  });

  it('R reads the table', async () => {
    const el = await tabInto();
    await keys.press('r');
    await eventually(() => expect(spoken(el)).to.match(/stock, 24 cards.*column 7.*king of hearts/));
  });

  it('Esc puts the held card back', async () => {
    const el = await tabInto();
    await keys.press('1', 'Space');
    await eventually(() => expect(marked(el, 'selected')).to.deep.equal(['8S']));
    await keys.press('Escape');
    await expectTidyTable(el);
  });

  it('the letters work on a Cyrillic layout', async () => {
    const el = await tabInto();
    sendKey(el, { key: 'в', code: 'KeyD' });
    expect(movesOf(el)).to.equal('d');
    sendKey(el, { key: 'г', code: 'KeyU' });
    expect(movesOf(el)).to.equal('');
  });

  it('a held-down Enter plays one card', async () => {
    const el = await tabInto();
    await expectKeyToReach(el, '1', /^eight/);
    for (const repeat of [false, true, true]) sendKey(el, { key: 'Enter', code: 'Enter', repeat });
    expect(movesOf(el)).to.equal('t1t2');
  });

  it('a held-down D draws once, and a held-down U keeps undoing', async () => {
    const el = await tabInto();
    for (const repeat of [false, true, true, false]) sendKey(el, { key: 'd', code: 'KeyD', repeat });
    expect(movesOf(el)).to.equal('d d');
    for (const repeat of [false, true]) sendKey(el, { key: 'u', code: 'KeyU', repeat });
    expect(movesOf(el)).to.equal('');
  });
});

describe('keys and the page', () => {
  it('keys do nothing while the focus is outside', async () => {
    const el = await tabInto();
    const field = document.querySelector('#after');
    field.focus();
    await keys.type('dh');
    await eventually(() => expect(field.value).to.equal('dh'));
    expect(movesOf(el)).to.equal('');
  });

  it('the game keeps its own keys from scrolling the page, and leaves the browser its shortcuts', async () => {
    const el = await tabInto();
    for (const key of [' ', 'ArrowDown', 'ArrowUp']) expect(sendKey(el, { key }), key).to.be.false;
    for (const key of 'dfrw1') expect(sendKey(el, { key, ctrlKey: true }), `Ctrl+${key}`).to.be.true;
    expect(sendKey(el, { key: 'ArrowLeft', altKey: true })).to.be.true;
    expect(sendKey(el, { key: 'Escape' }), 'Esc with nothing to cancel').to.be.true;
  });

  it('Space and Enter press a toolbar button, not a card', async () => {
    const el = await tabInto({}, 'd d d');
    part(el, 'button-undo').focus();
    await keys.press('Space', 'Enter');
    await expectMoves(el, 'd');
  });
});

describe('the roving focus', () => {
  it('is one tab stop, which Tab leaves even with a card in hand, and comes back to', async () => {
    const el = await tabInto({ ui: 'none' });
    await keys.press('3', 'Space', 'Tab');
    await eventually(() => expect(document.activeElement.id).to.equal('after'));
    await expectKeyToReach(el, 'Shift+Tab', /^nine of diamonds/);
    await keys.press('Shift+Tab');
    await eventually(() => expect(document.activeElement.id).to.equal('before'));
  });

  it('goes on from the table to the message, and then to the toolbar', async () => {
    const el = await tabInto();
    await expectKeyToReach(el, 'Tab', /^Learn to play$/);
    await expectKeyToReach(el, 'Tab', /^Close$/);
    await expectKeyToReach(el, 'Tab', /^New game$/);
  });

  it('follows the moved card, and back again on undo', async () => {
    const el = await tabInto();
    keys.press('4');
    await expectKeyToReach(el, 'Enter', /^ace of spades, spades foundation/);
    await expectKeyToReach(el, 'u', /^ace of spades, column 4/);
  });

  it('survives the card under it going back to the stock', async () => {
    const el = await tabInto({}, 'd');
    keys.press('w');
    await expectKeyToReach(el, 'u', /stock, 24 cards|waste, empty/);
  });

  it('survives a new deal', async () => {
    const el = await tabInto();
    await expectKeyToReach(el, '7', /column 7/);
    await el.newGame({ seed: 1 });
    await el.updateComplete;
    await keys.press('d');
    await expectMoves(el, 'd');
  });

  it('goes into the help that ? opens, and back to its card on Esc', async () => {
    const el = await tabInto();
    keys.press('6');
    await expectKeyToReach(el, '?', /^Help$/);
    await expectKeyToReach(el, 'Escape', /^five of clubs/);
    expect(dialog(el)).not.to.exist;
  });

  it('goes back to the button that opened a dialog', async () => {
    const el = await tabInto();
    part(el, 'button-stats').focus();
    await keys.press('Enter');
    await eventually(() => expect(focused(el)).to.equal('Statistics'));
    await keys.press('d', 'Escape');
    await eventually(() => expect(el.shadowRoot.activeElement).to.equal(part(el, 'button-stats')));
    expect(movesOf(el)).to.equal('');
  });

  it('is never taken from the page', async () => {
    const el = await tabInto();
    document.querySelector('#after').focus();
    await play(el, 't4fS');
    await el.newGame();
    el.showDialog('help');
    await el.updateComplete;
    expect(document.activeElement.id).to.equal('after');
  });
});

describe('the focus ring', () => {
  const ringOf = (el) => getComputedStyle(el.shadowRoot.activeElement, '::after').boxShadow;

  async function expectRingsOnPileAndCard(el) {
    for (const key of ['w', '1']) {
      await keys.press(key);
      await eventually(() =>
        expect(ringOf(el)).to.contain('rgb(0, 0, 0)').and.to.contain('rgb(255, 255, 255)'),
      );
    }
  }

  it('is both black and white, so that it shows in every theme, also after a click', async function () {
    // WebKit's driver never makes its window active, and nothing matches :focus in one that is not.
    if (!document.hasFocus()) this.skip();
    const el = await mount();
    await mouse.click(pile(el, 's'));
    for (const theme of ['felt', 'light', 'dark', 'contrast']) {
      await change(el, { theme });
      await expectRingsOnPileAndCard(el);
    }
  });

  it('survives forced colours, as red and black do', async function () {
    if (!can.emulateMedia) this.skip();
    await emulateMedia({ forcedColors: 'active' });
    const el = await mount({ deal: OPEN });
    el.focus();
    await expectRingsOnPileAndCard(el);
    const [red, black] = ['red', 'black'].map((name) => getComputedStyle(part(el, name)).color);
    expect(red).not.to.equal(black);
  });
});

describe('a whole game by keys alone', () => {
  function keysFor(game, move) {
    if (move === 'd' || move === 'r') return ['d'];
    const { from, to, count } = partsOfMove(game, move);
    const toFoundation = ['w', ...Array(FOUNDATIONS.indexOf(from) + 1).fill('ArrowRight')];
    const toCard = from[0] === 't' ? [from[1], ...Array(count - 1).fill('ArrowUp')] : toFoundation;
    return [...toCard, ...(to[0] === 'f' ? ['f'] : ['Space', to[1], 'Space'])];
  }

  it('is won, and the focus is then in the dialog', async function () {
    this.timeout(120_000);
    const el = await tabInto({ ...SNIPPET, deal: '', 'auto-move': 'off' });
    for (const [count, move] of SNIPPET_WIN.entries()) {
      await keys.press(...keysFor(el.game, move));
      await eventually(() => expect(el.game.moves[count]).to.equal(move));
    }
    expect(heard(el, 'win')).to.have.length(1);
    await expectFocus(el, /^You won!$/);
  });
});
