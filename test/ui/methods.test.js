import { expect, fixtureSync } from '@open-wc/testing';
import { KlondikeError, verify } from '../../src/entries/klondike/index.js';
import { WRITERS } from '../games/klondike/engine/deal-writers.js';
import { EASY, EASY_TO_KINGS, OPEN } from './deals.js';
import {
  create,
  dialog,
  heard,
  labelOf,
  mount,
  mountAfter,
  mountWon,
  movesOf,
  open,
  play,
  story,
  warnings,
} from './page.js';
import { expectTidyTable } from './table-view.js';

const expectRefusal = (call, code) => expect(call).to.throw(KlondikeError).with.property('code', code);

describe('newGame', () => {
  it('uses its options for this game only, and the rules in force for the rest', async () => {
    const el = await mount({ scoring: 'vegas' });
    await el.newGame({ seed: 5, draw: 3 });
    expect(el.game.seed).to.equal('5');
    expect(el.game.rules).to.include({ draw: 3, scoring: 'vegas' });
    await expectTidyTable(el);
    await el.newGame();
    expect(el.game.seed).not.to.equal('5');
    expect(el.game.rules).to.include({ draw: 1, scoring: 'vegas' });
  });

  it('takes a deal from another tool, and warns of a key that it does not know', async () => {
    const el = await mount({ seed: 1 });
    await el.newGame({ deal: WRITERS.board(EASY), draw: 3, day: null, difficulty: 'any', drawCount: 1 });
    expect([el.game.deal, el.game.rules.draw]).to.eql([EASY, 3]);
    expect(warnings).to.eql([
      '<klondike-game>: newGame ignores "drawCount"; its options are seed, deal, day, difficulty, goal, maxMoves, draw, scoring, passes, penalties',
    ]);
  });

  it('rejects bad options and keeps the game', async () => {
    const el = await mountAfter('d');
    const error = await el.newGame({ draw: 2 }).catch((reason) => reason);
    expect(error).to.be.instanceOf(KlondikeError).with.property('code', 'bad-option');
    expect(movesOf(el)).to.equal('d');
  });

  it('is the only deal when it is called before the first', async () => {
    const el = fixtureSync('<div></div>').appendChild(create({ seed: 1 }));
    await el.newGame({ seed: 2 });
    await el.updateComplete;
    expect(heard(el, 'start').map(({ seed }) => seed)).to.deep.equal(['2']);
    await expectTidyTable(el);
  });

  it('gives way to an attribute that is set after it, and not to one set before', async () => {
    const el = await mount({ seed: 1 });
    void el.newGame({ seed: 2 });
    el.seed = 3;
    await el.updateComplete;
    expect(el.game.seed).to.equal('3');
    el.seed = 4;
    await el.newGame({ seed: 5 });
    await el.updateComplete;
    expect(el.game.seed).to.equal('5');
  });
});

describe('playMove', () => {
  it('changes the game and the score at once, and takes a move as people type it', async () => {
    const el = await mount({ deal: OPEN });
    el.playMove(' T4Fs ');
    expect([movesOf(el), el.score]).to.deep.equal(['t4fS', 15]);
    expect(heard(el, 'move')[0].move).to.equal('t4fS');
    await expectTidyTable(el);
  });

  it('throws on an illegal move, without an event', async () => {
    const el = await mount({ deal: OPEN });
    for (const move of ['t1t7', 'r', 'nonsense']) expectRefusal(() => el.playMove(move), 'illegal-move');
    expect(story(el)).to.deep.equal(['start']);
  });

  it('throws no-game before the first deal', () => {
    expectRefusal(() => create().playMove('d'), 'no-game');
  });
});

describe('undo and redo', () => {
  it('say whether anything changed, as canUndo and canRedo foretell', async () => {
    const el = await mount({ deal: OPEN });
    expect([el.canUndo, el.undo(), el.canRedo, el.redo()]).to.deep.equal([false, false, false, false]);
    el.playMove('t4fS');
    expect([el.canUndo, el.undo(), el.score]).to.deep.equal([true, true, 0]);
    await expectTidyTable(el);
    expect([el.canRedo, el.redo(), el.score, el.canRedo]).to.deep.equal([true, true, 15, false]);
    await expectTidyTable(el);
  });
});

describe('finish', () => {
  it('plays the game out once it can', async () => {
    const el = await mountAfter(EASY_TO_KINGS.slice(0, -1), { deal: EASY, 'auto-move': 'off' });
    expect(el.canFinish).to.be.false;
    await el.finish();
    expect(el.game.moves).to.have.length(EASY_TO_KINGS.length - 1);

    await play(el, EASY_TO_KINGS.at(-1));
    expect(el.canFinish).to.be.true;
    await el.finish();
    expect([el.game.status, el.canFinish]).to.deep.equal(['won', false]);
  });
});

describe('toRecord and load', () => {
  it('give plain JSON that verifies, with the id and the help used', async () => {
    const el = await mountAfter('t4fS d', { deal: OPEN });
    el.undo();
    await el.hint();
    const record = el.toRecord();
    expect(JSON.parse(JSON.stringify(record))).to.deep.equal(record);
    expect(record).to.deep.include({ format: 'klondike', version: 1, deal: OPEN, moves: ['t4fS'] });
    expect(record).to.include({ id: heard(el, 'start')[0].id, undosUsed: 1, hintsUsed: 1 });
    expect(verify(record)).to.include({ score: 15, status: 'playing' });
  });

  it('carry a game to another element as text, with its rules, clock and undo history', async () => {
    const source = await mountAfter('t4fS d', { deal: OPEN, draw: 3 });
    const el = await mount();
    el.load(JSON.stringify({ ...source.toRecord(), elapsedMs: 65_000 }));
    expect(el.game.position).to.deep.equal(source.game.position);
    expect(el.game.rules.draw).to.equal(3);
    expect(el.elapsedMs).to.be.within(65_000, 75_000);
    expect(heard(el, 'start').at(-1)).to.include({ reason: 'load', moveCount: 2 });
    await expectTidyTable(el);
    el.undo();
    expect(movesOf(el)).to.equal('t4fS');
  });

  it('a failed load throws and leaves the game as it was', async () => {
    const el = await mountAfter('t4fS', { deal: OPEN });
    const [{ game }, record] = [el, el.toRecord()];
    expectRefusal(() => el.load('{"format":'), 'bad-record');
    expectRefusal(() => el.load(null), 'bad-record');
    expectRefusal(() => el.load({ ...record, version: 99 }), 'bad-record');
    expectRefusal(() => el.load({ ...record, moves: ['t1t7'] }), 'illegal-move');
    expect(el.game).to.equal(game);
    expect(heard(el, 'start')).to.have.length(1);
  });

  it('a load before the first deal takes its place', async () => {
    const record = (await mountAfter('t4fS', { deal: OPEN })).toRecord();
    const el = create({ seed: 1 });
    el.load(record);
    fixtureSync('<div></div>').append(el);
    await el.updateComplete;
    expect(movesOf(el)).to.equal('t4fS');
    await expectTidyTable(el);
  });
});

describe('showDialog and resetStats', () => {
  it('open each dialog, even one that ui leaves out', async () => {
    const el = await mount({ ui: 'none', 'url-param': 'deal' });
    const TITLES = { settings: 'Settings', stats: 'Statistics', help: 'Help', share: 'Share' };
    for (const [name, title] of Object.entries(TITLES)) expect(labelOf(await open(el, name))).to.equal(title);
  });

  it('refuse a dialog that does not exist', async () => {
    const el = await mount();
    expect(() => el.showDialog('prize')).to.throw(KlondikeError, 'prize');
    expect(dialog(el)).not.to.exist;
  });

  it('empty the statistics', async () => {
    const el = await mountWon();
    expect(el.stats).to.include({ played: 1, won: 1, streak: 1, bestStreak: 1, fewestMoves: 76 });
    expect(el.stats).to.include({ bestScore: el.score, bestTimeMs: el.elapsedMs });
    el.resetStats();
    expect(el.stats).to.include({ played: 0, won: 0, streak: 0, bestScore: null, balance: 0 });
  });
});

describe('the read-only properties', () => {
  it('cannot be written', async () => {
    const el = await mount();
    const names = 'game score elapsedMs paused canUndo canRedo canFinish settings stats';
    for (const name of names.split(' ')) expect(() => (el[name] = 1), name).to.throw(TypeError);
  });

  it('give the score of each scoring', async () => {
    const SCORES = { standard: 15, vegas: -47, 'time-and-moves': null, none: null };
    for (const [scoring, score] of Object.entries(SCORES)) {
      expect((await mountAfter('t4fS', { deal: OPEN, scoring })).score, scoring).to.equal(score);
    }
  });
});

describe('setSettings', () => {
  it('changes settings and rules as the player would, and saves them', async () => {
    const el = await mount({ seed: 1, 'storage-key': 'k' });
    el.setSettings({ theme: ' Dark ', speed: 'fast', showTime: false, draw: 3, sound: false });
    expect(heard(el, 'settings').map(({ name }) => name)).to.eql(['theme', 'speed', 'showTime', 'draw']);
    expect(el.game.rules.draw).to.equal(3);
    expect(el.game.seed).to.equal('1');
    const again = await mount({ seed: 1, 'storage-key': 'k' });
    expect(again.settings).to.include({ theme: 'dark', speed: 'fast', showTime: false, draw: 3 });
  });

  it('takes the settings of another element', async () => {
    const [from, to] = [await mount({ scoring: 'vegas', 'four-color': '' }), await mount()];
    to.setSettings(from.settings);
    expect(to.settings).to.eql(from.settings);
  });

  it('changes nothing if a name or value is bad, or the player may not choose it', async () => {
    const el = await mount({ lock: 'card-back' });
    const before = el.settings;
    for (const bad of [
      { colour: 'red' },
      { speed: 'warp' },
      { sound: 'no' },
      { passes: 9 },
      { cardBack: 'fans' },
    ]) {
      expectRefusal(() => el.setSettings({ theme: 'dark', ...bad }), 'bad-option');
    }
    expectRefusal(() => el.setSettings(null), 'bad-option');
    expect(el.settings).to.eql(before);
  });
});

describe('playDaily', () => {
  it('asks the page first, and keeps the game that it leaves', async () => {
    const el = await mountAfter('d', { seed: 1 });
    await el.playDaily('2025-03-10');
    expect(heard(el, 'beforestart')[0]).to.include({ reason: 'daily', day: '2025-03-10' });
    expect(el.toRecord().day).to.equal('2025-03-10');
    expect(el.stats).to.include({ played: 1 });
    expectRefusal(() => el.playDaily('10.3.2025'), 'bad-option');
  });
});
