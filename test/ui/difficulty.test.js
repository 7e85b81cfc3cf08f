import { expect } from '@open-wc/testing';
import { rate } from '../../src/entries/klondike/index.js';
import { keys } from '../support/input.js';
import { dialog, eventually, labelsIn, mount, open, part, play, press, spoken, textOf } from './page.js';
import './plain-paint.js';

const DIFFICULTY_LEVELS = ['Any', 'Easy', 'Medium', 'Hard', 'Expert'];

const gradesOnTable = (el) => labelsIn(el.shadowRoot).filter((label) => DIFFICULTY_LEVELS.includes(label));

describe('the difficulty', () => {
  it('is one tap after New game, shows by the name of the deal, and has a line in the statistics', async () => {
    const el = await mount({ seed: 1 });
    expect(gradesOnTable(el)).to.eql([]);
    await press(el, 'New game');
    await press(el, 'Hard');
    expect(textOf(part(el, 'deal'))).to.equal(`Deal ${el.game.seed} Hard`);
    expect(spoken(el)).to.equal('New game dealt. Difficulty: Hard.');
    expect([(await rate(el.game)).difficulty, el.settings.difficulty]).to.eql(['hard', 'hard']);
    expect(gradesOnTable(await play(el, 'd'))).to.eql([]);
    const rows = (await open(el, 'stats')).querySelector('table').rows;
    expect([...rows[3].cells].map(textOf)).to.eql(['Hard', '1', '0', '–']);
  });

  it('is not offered where the page keeps the rules to itself', async () => {
    const el = await mount({ ui: 'new', difficulty: 'easy' });
    await press(el, 'New game');
    expect(gradesOnTable(el)).to.eql([]);
    expect(textOf(part(el, 'deal'))).to.match(/ Easy$/);
  });

  it('of the page says so when it turns a typed deal into another', async () => {
    const el = await mount({ seed: 1, difficulty: 'expert' });
    await press(el, textOf(part(el, 'deal')));
    expect(labelsIn(dialog(el))).to.include.members(DIFFICULTY_LEVELS);
    await keys.press('1', 'Enter');
    await eventually(() =>
      expect(textOf(part(el, 'message'))).to.equal(
        `Deal 1 is not of this difficulty, so this is ${el.game.seed}.`,
      ),
    );
  });
});
