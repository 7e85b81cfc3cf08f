import { expect } from '@open-wc/testing';
import { linkTo } from '../../../src/core/link.js';
import { registerLocale } from '../../../src/entries/klondike/index.js';
import { klondike } from '../../../src/games/klondike/definition.js';
import { WRITERS } from '../../games/klondike/engine/deal-writers.js';
import { keys } from '../../support/input.js';
import { EASY, gameAfter } from '../deals.js';
import {
  dealName,
  dialog,
  eventually,
  labelsIn,
  mount,
  mountAfter,
  movesOf,
  openChooser,
  part,
  press,
  textOf,
} from '../page.js';
import '../plain-paint.js';

async function paste(el, text) {
  await openChooser(el);
  document.execCommand('insertText', false, text);
  return el.shadowRoot.activeElement;
}

/** Puts a text on the clipboard with the keys, as a player would. */
async function copy(text) {
  const source = document.body.appendChild(document.createElement('textarea'));
  source.value = text;
  source.focus();
  source.select();
  await keys.press('Control+c');
  source.remove();
}

describe('the deal chooser', () => {
  it('shows the seed, and plays one that is typed', async () => {
    const el = await mountAfter('d', { seed: 42, draw: 3 });
    expect(textOf(await openChooser(el))).to.contain('You are playing deal 42.');
    await keys.press(...'dr 7', 'Enter');
    await eventually(() => expect(dealName(el)).to.equal('Deal dr 7'));
    expect([el.game.seed, el.game.rules.draw, dialog(el)]).to.eql(['dr 7', 3, undefined]);
    await press(el, 'Undo');
    expect([el.game.seed, movesOf(el)]).to.eql(['42', 'd']);
  });

  it('reads a number as it was meant, which the attribute does not', async () => {
    const el = await mount({ seed: '042' });
    expect(el.game.seed).to.equal('042');
    await paste(el, '#４２');
    await keys.press('Enter');
    await eventually(() => expect(el.game.seed).to.equal('42'));
  });

  it('opens a pasted deal', async () => {
    const el = await mount({ seed: 1 });
    await paste(el, EASY.toLowerCase());
    await keys.press('Enter');
    await eventually(() => expect(el.game.deal).to.equal(EASY));
  });

  it('keeps the line breaks of a real paste, which show the order of the cards', async () => {
    await copy(`${WRITERS.boardWithoutMarks(EASY)}\n`);
    const el = await mount({ seed: 1 });
    await openChooser(el);
    await keys.press('Control+v');
    expect(el.shadowRoot.activeElement.value.split('↵')).to.have.length(8);
    await keys.press('Enter');
    await eventually(() => expect(el.game.deal).to.equal(EASY));
  });

  for (const [name, attributes] of [
    ['The Friday deal', { seed: 5, 'deal-name': 'The Friday deal' }],
    ['Puzzle 12', { deal: EASY, 'deal-name': 'Puzzle 12' }],
    ['Custom deal', { deal: EASY }],
  ]) {
    it(`gives the deal on the table for "${name}", which the header shows`, async () => {
      const el = await mount(attributes);
      const { deal } = el.game;
      await openChooser(el);
      document.execCommand('insertText', false, name.toLowerCase());
      await keys.press('Enter');
      await eventually(() => expect(dialog(el)).not.to.exist);
      expect(el.game.deal).to.equal(deal);
    });
  }

  it('opens a pasted link with its rules, and keeps the game that was there', async () => {
    const el = await mountAfter('d', { seed: 1 });
    await paste(el, `https://example.com/?deal=${linkTo(klondike, gameAfter({ seed: 7, draw: 3 }, []))}`);
    await keys.press('Enter');
    await eventually(() => expect([el.game.seed, el.game.rules.draw]).to.eql(['7', 3]));
    await press(el, 'Back to your game');
    expect([el.game.seed, movesOf(el)]).to.eql(['1', 'd']);
  });

  it('says when a winnable deal has taken the place of the one asked for', async () => {
    const el = await mount({ seed: 1, winnable: '' });
    await eventually(() => expect(el.game).to.exist);
    await paste(el, '9');
    await keys.press('Enter');
    await eventually(() =>
      expect(textOf(part(el, 'message'))).to.match(/^Deal 9 .* you have deal 9-1 instead\.$/),
    );
  });

  // Made by script: no driver has an input method.
  it('ignores the Enter that ends a composition', async () => {
    const el = await mount({ seed: 1 });
    const field = await paste(el, 'はる');
    for (const sign of [{ isComposing: true }, { keyCode: 229 }])
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, ...sign }));
    await el.updateComplete;
    expect([el.game.seed, field.isConnected]).to.eql(['1', true]);
  });

  it('refuses a seed that is too long beside the field, and cuts nothing off it', async () => {
    const el = await mountAfter('d', { seed: 42 });
    const field = await paste(el, 'x'.repeat(201));
    await keys.press('Enter');
    await eventually(() =>
      expect(textOf(dialog(el).querySelector('[role=alert]'))).to.contain('over 200 characters'),
    );
    expect([field.value.length, el.game.seed, movesOf(el)]).to.eql([201, '42', 'd']);
  });

  it('does not restart the game when Enter is pressed twice on the header, or in the empty field', async () => {
    const el = await mountAfter('d', { seed: 42 });
    part(el, 'deal').focus();
    await keys.press('Enter');
    await eventually(() => expect(dialog(el)).to.exist);
    await keys.press('Enter');
    dialog(el).querySelector('.field input').focus();
    await keys.press('Enter');
    await eventually(() =>
      expect(textOf(dialog(el).querySelector('[role=alert]'))).to.contain('Type a deal'),
    );
    expect([el.game.seed, movesOf(el)]).to.eql(['42', 'd']);
  });

  it('reads a copy of both lines of the header', async () => {
    await copy('Klondike · Draw 1\nDeal cup-2');
    const el = await mount({ seed: 1 });
    await openChooser(el);
    await keys.press('Control+v', 'Enter');
    await eventually(() => expect(el.game.seed).to.equal('cup-2'));
  });

  it("gives its errors in the player's language", async () => {
    registerLocale('eo', { 'error.cards': 'Malĝustaj kartoj: {cards}', otherLink: 'Alia ludo.' });
    for (const [text, error] of [
      [EASY.replace('KS', 'KH'), /^Malĝustaj kartoj: K[HS], K[HS]$/],
      ['spider-1-1-s1-abc', /^Alia ludo\.$/],
    ]) {
      const el = await mount({ seed: 1, lang: 'eo' });
      await paste(el, text);
      await keys.press('Enter');
      await eventually(() => expect(textOf(dialog(el).querySelector('[role=alert]'))).to.match(error));
      el.remove();
    }
  });

  it('is not offered without New game', async () => {
    const el = await mount({ seed: 42, ui: 'undo score' });
    expect(labelsIn(el.shadowRoot)).to.eql(['Undo']);
  });
});
