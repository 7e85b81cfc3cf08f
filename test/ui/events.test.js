import { expect, fixtureSync } from '@open-wc/testing';
import { verify } from '../../src/index.js';
import { keys, mouse } from '../support/input.js';
import { EASY, EASY_WIN, OPEN } from './deals.js';
import {
  card,
  change,
  choose,
  eventually,
  heard,
  mount,
  mountAfter,
  mountLost,
  mountWon,
  movesOf,
  play,
  story,
} from './page.js';
import { expectTidyTable } from './table-view.js';

const COMMON = ['id', 'seed', 'rules', 'status', 'score', 'moveCount', 'elapsedMs'];

const MORE = {
  start: ['reason'],
  beforemove: ['move'],
  move: ['move', 'cards', 'flipped', 'auto'],
  undo: ['moves'],
  redo: ['moves'],
  win: ['undosUsed', 'hintsUsed', 'record'],
  lose: [],
  hint: ['move', 'reason'],
  change: [],
  tick: [],
};

describe('every event', () => {
  it('bubbles out of shadow roots, with plain JSON of the documented keys', async () => {
    const page = fixtureSync('<div><div></div></div>');
    const events = {};
    const keysOf = { settings: ['name', 'value'], error: ['code', 'message'] };
    for (const [name, more] of Object.entries(MORE)) keysOf[name] = [...COMMON, ...more];
    for (const name in keysOf) page.addEventListener(`klondike-${name}`, (event) => (events[name] = event));

    const el = await mountLost({ theme: 'pink' }, { parent: page.firstChild.attachShadow({ mode: 'open' }) });
    el.undo();
    el.redo();
    await eventually(() => expect(events.tick).to.exist);
    await choose(el, { theme: 'dark' });
    el.restart();
    await el.hint();
    await play(el, EASY_WIN);

    for (const [name, expected] of Object.entries(keysOf)) {
      const { detail, cancelable } = events[name];
      expect(Object.keys(detail), name).to.deep.equal(expected);
      expect(JSON.parse(JSON.stringify(detail)), name).to.deep.equal(detail);
      expect(cancelable, name).to.equal(name === 'beforemove');
    }
  });

  it('carries a copy, which a listener cannot change the game through', async () => {
    const el = await mountAfter('d', { deal: OPEN });
    const [detail] = heard(el, 'move');
    Reflect.set(detail.rules, 'draw', 3);
    Reflect.set(detail.cards, 0, 'KS');
    await play(el, 'd');
    expect(el.game.position.waste).to.deep.equal(['7H', '2S']);
  });
});

describe('klondike-move', () => {
  it('tells the move, its cards, the card turned up, and the game after it', async () => {
    const el = await mountAfter('t1t2 t2t5:2', { deal: OPEN });
    const [first, second] = heard(el, 'move');
    expect(first).to.deep.include({ move: 't1t2', cards: ['8S'], flipped: null, auto: false, moveCount: 1 });
    expect(second).to.deep.include({ move: 't2t5:2', cards: ['9H', '8S'], flipped: 'JD', score: 5 });
  });

  it('tells the three cards of a draw', async () => {
    const el = await mountAfter('d', { deal: OPEN, draw: 3 });
    expect(heard(el, 'move')[0].cards).to.have.members(['7H', '2S', 'QS']);
  });

  it('stays in order when a listener makes a move of its own', async () => {
    const el = await mount({ deal: OPEN });
    const later = [];
    el.addEventListener('klondike-move', () => el.playMove('t4fD'), { once: true });
    el.addEventListener('klondike-move', ({ detail }) => later.push(detail.move));
    await play(el, 't4fS');
    expect(later).to.deep.equal(['t4fS', 't4fD']);
    await expectTidyTable(el);
  });

  it('is followed by undo and redo with the moves that they take', async () => {
    const el = await mountAfter('d t4fS', { deal: OPEN });
    el.undo();
    el.redo();
    expect(heard(el, 'undo')[0]).to.deep.include({ moves: ['t4fS'], moveCount: 1, score: 0 });
    expect(heard(el, 'redo')[0]).to.deep.include({ moves: ['t4fS'], moveCount: 2, score: 15 });
    expect(heard(el, 'move')).to.have.length(2);
  });
});

describe('klondike-beforemove', () => {
  it('comes first, with the game as it still is', async () => {
    const el = await mountAfter('t4fS', { deal: OPEN });
    expect(story(el)).to.deep.equal(['start', 'beforemove', 'move']);
    expect(heard(el, 'beforemove')[0]).to.include({ move: 't4fS', moveCount: 0, score: 0 });
  });

  it('stops a drag, a click, a key and playMove when it is cancelled', async () => {
    const el = await mount({ deal: OPEN });
    el.addEventListener('klondike-beforemove', (event) => event.preventDefault());
    mouse.drag(card(el, '8S'), card(el, '9D'));
    mouse.click(card(el, 'AS'));
    await keys.press('d');
    await eventually(() => expect(heard(el, 'beforemove')).to.have.length(3));
    el.playMove('t2t5');
    expect(heard(el, 'beforemove').map(({ move }) => move)).to.deep.equal(['t1t3', 't4fS', 'd', 't2t5']);
    expect([movesOf(el), el.stats.played]).to.deep.equal(['', 0]);
    await expectTidyTable(el);
  });

  it('does not carry the move over to a game that its listener deals', async () => {
    const el = await mount({ deal: OPEN });
    el.addEventListener('klondike-beforemove', () => el.newGame({ seed: 1 }));
    await play(el, 'd');
    expect([el.game.seed, movesOf(el)]).to.deep.equal(['1', '']);
  });
});

describe('klondike-win', () => {
  it('follows the last move, once, with a record that verifies', async () => {
    const el = await mountAfter('d', { deal: EASY });
    el.undo();
    await el.hint();
    await play(el, EASY_WIN);
    expect(story(el).slice(-2)).to.deep.equal(['move', 'win']);
    const [win, ...more] = heard(el, 'win');
    expect(more).to.be.empty;
    expect(win).to.include({ status: 'won', moveCount: 76, undosUsed: 1, hintsUsed: 1 });
    expect(verify(win.record, { deal: EASY })).to.include({ status: 'won', score: win.score });
  });

  it('does not fire for a won record that is loaded', async () => {
    const record = (await mountWon()).toRecord();
    const el = await mount();
    el.load(record);
    await el.updateComplete;
    expect(el.game.status).to.equal('won');
    expect(heard(el, 'win')).to.be.empty;
  });

  it('fires once for an id, even if its last move is loaded and played again', async () => {
    const el = await mountWon();
    el.load({ ...el.toRecord(), moves: EASY_WIN.slice(0, -1) });
    await play(el, EASY_WIN.at(-1));
    const ids = heard(el, 'win').map(({ id }) => id);
    expect(ids).to.deep.equal([...new Set(ids)]);
  });

  it('lets its listener deal the next game', async () => {
    const el = await mount({ deal: EASY });
    el.addEventListener('klondike-win', () => el.newGame({ seed: 1 }));
    await play(el, EASY_WIN);
    expect(el.game.seed).to.equal('1');
    await expectTidyTable(el);
  });
});

describe('klondike-lose', () => {
  it('fires when the status becomes lost, and again only after undo', async () => {
    const el = await mountLost();
    expect(story(el).slice(-2)).to.deep.equal(['move', 'lose']);
    expect(heard(el, 'lose')[0].status).to.equal('lost');
    el.undo();
    await play(el, 'd');
    expect(heard(el, 'lose')).to.have.length(2);
  });
});

describe('klondike-change', () => {
  it('keeps a page’s own toolbar up to date', async () => {
    const el = await mount({ deal: OPEN });
    const state = () => [el.game, el.score, el.paused, el.canUndo, el.canRedo, el.settings, el.stats];
    let shown;
    el.addEventListener('klondike-change', () => (shown = state()));
    const steps = [
      () => el.playMove('t4fS'),
      () => el.pause(),
      () => el.resume(),
      () => el.undo(),
      () => change(el, { theme: 'dark' }),
      () => choose(el, { tap: 'select' }),
      () => el.resetStats(),
      () => el.newGame(),
    ];
    for (const step of steps) {
      await step();
      await el.updateComplete;
      expect(shown, String(step)).to.deep.equal(state());
    }
  });

  it('does not fire for the clock alone', async () => {
    const el = await mountAfter('d');
    const before = heard(el, 'change').length;
    await eventually(() => expect(heard(el, 'tick')).not.to.be.empty);
    expect(heard(el, 'change')).to.have.length(before);
  });
});
