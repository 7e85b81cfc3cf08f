import { expect } from '@open-wc/testing';
import { rate } from '../../src/entries/klondike/index.js';
import { keys, mouse } from '../support/input.js';
import {
  dialog,
  eventually,
  labelOf,
  mount,
  mountAfter,
  open,
  openChooser,
  part,
  play,
  press,
  spoken,
  textOf,
} from './page.js';
import './plain-paint.js';

const rulesIn = (sheet) => [...sheet.querySelectorAll('[role=radiogroup]')].map(labelOf);

async function pick(el, name, value) {
  await mouse.click(dialog(el).querySelector(`[name=${name}][value="${value}"]`));
  await el.updateComplete;
}

describe('the sheet for choosing a game', () => {
  it('deals with the rules and the difficulty that were picked, which the header then names', async () => {
    const el = await mountAfter('d', { seed: 1 });
    expect(textOf(part(el, 'deal'))).to.equal('Klondike · Draw 1 Deal 1');
    expect(rulesIn(await openChooser(el))).to.eql(['Cards drawn', 'Scoring', 'Difficulty']);
    await pick(el, 'draw', 3);
    await pick(el, 'difficulty', 'hard');
    await press(el, 'New game');
    expect(textOf(part(el, 'deal'))).to.equal(`Klondike · Draw 3 · Hard Deal ${el.game.seed}`);
    expect(spoken(el)).to.equal('New game dealt. Difficulty: Hard.');
    expect((await rate(el.game)).difficulty).to.equal('hard');
    expect(el.settings).to.include({ draw: 3, difficulty: 'hard' });
    await play(el, 'd');
    const [, byDifficulty] = (await open(el, 'stats')).querySelectorAll('table');
    expect([...byDifficulty.rows[1].cells].map(textOf)).to.eql(['Hard', '1', '0', '–']);
  });

  it('changes nothing when it is closed', async () => {
    const el = await mount({ seed: 1 });
    await openChooser(el);
    await pick(el, 'scoring', 'vegas');
    await press(el, 'Close');
    expect([el.game.rules.scoring, el.settings.scoring]).to.eql(['standard', 'standard']);
  });

  it('plays a typed deal under the rules that were picked', async () => {
    const el = await mountAfter('d', { seed: 1 });
    await openChooser(el);
    await keys.press('7');
    await pick(el, 'scoring', 'vegas');
    await press(el, 'Play');
    expect(textOf(part(el, 'deal'))).to.equal('Klondike · Draw 1 · Vegas Deal 7');
  });

  it('offers no rule that the page has locked or keeps to itself', async () => {
    const locked = await mount({ lock: 'draw difficulty' });
    expect(rulesIn(await openChooser(locked))).to.eql(['Scoring']);
    locked.remove();
    const el = await mount({ ui: 'new', difficulty: 'easy' });
    expect(textOf(part(el, 'deal'))).to.contain('Klondike · Draw 1 · Easy');
    expect(rulesIn(await openChooser(el))).to.eql([]);
  });

  it("says when the page's difficulty turns a typed deal into another", async () => {
    const el = await mount({ seed: 1, difficulty: 'expert' });
    await openChooser(el);
    await keys.press('1', 'Enter');
    await eventually(() =>
      expect(textOf(part(el, 'message'))).to.equal(
        `Deal 1 has a different difficulty, so you have deal ${el.game.seed} instead.`,
      ),
    );
  });
});
