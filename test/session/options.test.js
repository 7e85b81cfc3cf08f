import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { LADDER } from '../games/klondike/deals.js';
import { Page, site, useMockTime } from './page.js';

useMockTime();

const DEFAULT_RULES = { draw: 1, scoring: 'standard', passes: 'unlimited', penalties: [] };

describe('a value', () => {
  test('is read without regard to case or spare spaces', () => {
    const { game } = new Page({ draw: ' Three ', passes: ' 2', penalties: 'TIME  recycle', seed: ' Hello ' });
    assert.deepEqual(game.rules, { ...DEFAULT_RULES, draw: 3, passes: 2, penalties: ['recycle', 'time'] });
    assert.equal(game.seed, 'hello');
  });

  for (const [name, usual, other] of [
    ['draw', 1, 3],
    ['scoring', 'standard', 'vegas'],
    ['autoMove', 'finish', 'safe'],
    ['hints', 'smart', 'fair'],
    ['tap', 'move', 'select'],
    ['theme', 'felt', 'contrast'],
    ['cardFace', 'auto', 'large'],
    ['stockSide', 'left', 'right'],
  ]) {
    test(`of ${name} is the default again when it is removed, emptied or bad`, () => {
      const page = new Page();
      const readAfter = (value) => page.set({ [name]: value }).options.property(name);
      for (const reset of [null, '', 'nonsense']) {
        assert.deepEqual([readAfter(` ${other} `.toUpperCase()), readAfter(reset)], [other, usual]);
      }
      assert.deepEqual(page.errorCodes, ['bad-option']);
    });
  }

  test('of "false", false, null or undefined turns a boolean off', () => {
    for (const value of ['false', false, null, undefined]) {
      const page = new Page({ readonly: '' });
      assert.equal(page.options.current.readonly, true);
      const { options, errorCodes } = page.set({ readonly: value });
      assert.deepEqual(
        [options.property('readonly'), options.current.readonly, errorCodes],
        [false, false, []],
      );
    }
  });

  test('that is changed and changed back within a task deals nothing', () => {
    const page = new Page({ seed: 1, draw: 3 }).play('d');
    page.options.setProperty('draw', 1);
    assert.deepEqual([page.set({ draw: 3, scoring: 'standard' }).moves, page.startReasons], ['d', ['new']]);
  });
});

test('a deal is read as people type it, and wins over a seed', () => {
  const { game } = new Page({
    seed: 1,
    deal: LADDER.toLowerCase().replaceAll('t', '10').replaceAll(' ', ',\n'),
  });
  assert.deepEqual([game.deal, game.seed], [LADDER, null]);
});

test('Vegas has its usual passes for the cards drawn', () => {
  const page = new Page({ scoring: 'vegas', draw: 'one' });
  assert.deepEqual([page.game.rules.passes, page.set({ draw: 3 }).game.rules.passes], [1, 3]);
});

describe('penalties and cumulative Vegas', () => {
  const offered = ({ options }) =>
    options
      .settingsIn('rules')
      .map(({ name }) => name)
      .filter((name) => ['penalties', 'cumulative'].includes(name));

  for (const [attributes, names] of [
    [{}, ['penalties']],
    [{ scoring: 'vegas' }, ['cumulative']],
    [{ scoring: 'none' }, []],
    [{ lock: 'scoring' }, []],
    [{ scoring: 'vegas', lock: 'cumulative' }, []],
  ]) {
    test(`are offered as [${names}] with ${JSON.stringify(attributes)}`, () => {
      assert.deepEqual(offered(new Page(attributes)), names);
    });
  }

  for (const [written, chosen, rule] of [
    ['', 'recycle time', ['recycle', 'time']],
    [['time', 'recycle'], 'none', []],
  ]) {
    test(`keep the choice "${chosen}" over a reload, until the page locks the scoring`, () => {
      const open = site({ penalties: written });
      open().choose('penalties', chosen);
      const page = open();
      assert.deepEqual([page.game.rules.penalties, page.options.settings.penalties], [rule, chosen]);
      assert.deepEqual(page.options.property('penalties'), written);
      assert.deepEqual(page.set({ lock: 'scoring' }).options.rules, page.options.pageRules);
    });
  }

  test('follow the scoring that the player chooses, and cumulative deals nothing', () => {
    const page = new Page();
    page.choose('scoring', 'vegas');
    const { id } = page.attempt;
    page.choose('cumulative', true);
    assert.deepEqual(
      [offered(page), page.options.current.cumulative, page.attempt.id],
      [['cumulative'], true, id],
    );
  });
});

describe('a bad value', () => {
  const BAD = {
    draw: '2',
    scoring: 'golf',
    passes: '0',
    penalties: 'jail',
    ui: 'undo teleport',
    theme: 'pink',
  };

  for (const [name, value] of Object.entries(BAD)) {
    test(`${name}="${value}" plays on by default, with one error that names it`, () => {
      const page = new Page({ [name]: value }).play('d');
      assert.deepEqual([page.game.rules, page.options.offers('new')], [DEFAULT_RULES, true]);
      assert.deepEqual(page.errorCodes, ['bad-option']);
      const [{ message }] = page.heard('error');
      for (const word of [name, value.split(' ').at(-1)]) assert.ok(message.includes(word), message);
    });
  }
});
