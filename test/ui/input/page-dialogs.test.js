import { expect, fixtureSync } from '@open-wc/testing';
import { keys, mouse } from '../../support/input.js';
import { dialog, eventually, mount, mountLost, open } from '../page.js';
import '../plain-paint.js';

const hasFocusInDialog = (el) => !!dialog(el)?.contains(el.shadowRoot.activeElement);

describe('a dialog that the page opens', () => {
  for (const [name, where, mountGame] of [
    ['stats', 'over the table', mount],
    ['stats', 'over a sheet', mountLost],
    ['review', 'beside the table', mount],
  ]) {
    it(`${where} takes the focus from the page's button, and gives it back`, async () => {
      const button = fixtureSync('<button>Open</button>');
      const el = await mountGame({ style: 'height: 500px' });
      button.onclick = () => setTimeout(() => el.showDialog(name));
      button.focus();
      await keys.press('Enter');
      await eventually(() => expect(dialog(el)?.matches(`.${name}`) && hasFocusInDialog(el)).to.equal(true));
      await keys.press('Escape');
      await eventually(() => expect(document.activeElement === button).to.equal(true));
      expect(!!dialog(el)?.matches(`.${name}`)).to.equal(false);
    });
  }

  it('takes the focus after a click on something that cannot hold it', async () => {
    const link = fixtureSync('<span>Help</span>');
    const el = await mount({ style: 'height: 500px' });
    link.onclick = () => el.showDialog('help');
    await mouse.click(link);
    await eventually(() => expect(hasFocusInDialog(el)).to.equal(true));
  });

  it('leaves the focus in a field that the user is typing in', async () => {
    const field = fixtureSync('<input>');
    const el = await mount();
    field.focus();
    await keys.type('a');
    await open(el, 'help');
    await keys.type('b');
    expect(field.value).to.equal('ab');
  });

  it('leaves the focus alone when the user has done nothing', async () => {
    const el = await mount();
    await open(el, 'help');
    expect([!!dialog(el), hasFocusInDialog(el)]).to.eql([true, false]);
  });
});
