import { expect, fixtureSync } from '@open-wc/testing';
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
  movesOf,
  play,
  story,
} from './page.js';
import './plain-paint.js';
import { expectTidyTable } from './table-view.js';

const COMMON = ['id', 'seed', 'rules', 'status', 'score', 'moveCount', 'elapsedMs'];

const MORE = {
  start: ['reason', 'previous'],
  beforemove: ['move'],
  move: ['move', 'cards', 'flipped', 'auto'],
  undo: ['moves', 'reason'],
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
    await eventually(() => expect(events.tick).to.exist);
    el.redo();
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
    Reflect.set(detail.rules.penalties, 0, 'time');
    Reflect.set(detail.cards, 0, 'KS');
    await play(el, 'd');
    expect(el.game.position.waste).to.deep.equal(['7H', '2S']);
    expect(el.game.rules).to.deep.include({ draw: 1, penalties: [] });
  });
});

describe('klondike-move', () => {
  it('stays in order when a listener makes a move of its own', async () => {
    const el = await mount({ deal: OPEN });
    const later = [];
    el.addEventListener('klondike-move', () => el.playMove('t4fD'), { once: true });
    el.addEventListener('klondike-move', ({ detail }) => later.push(detail.move));
    await play(el, 't4fS');
    expect(later).to.deep.equal(['t4fS', 't4fD']);
    await expectTidyTable(el);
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
  it('lets its listener deal the next game', async () => {
    const el = await mount({ deal: EASY });
    el.addEventListener('klondike-win', () => el.newGame({ seed: 1 }));
    await play(el, EASY_WIN);
    expect(el.game.seed).to.equal('1');
    await expectTidyTable(el);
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
});
