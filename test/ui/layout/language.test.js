import { expect, fixtureSync } from '@open-wc/testing';
import '../../../src/entries/locales/ar.js';
import '../../../src/entries/locales/de.js';
import { mouse } from '../../support/input.js';
import { OPEN } from '../deals.js';
import {
  buttonsIn,
  card,
  dialog,
  eventually,
  expectMoves,
  finishAnimations,
  labelOf,
  mount,
  mountLost,
  mountWon,
  open,
  part,
  pile,
} from '../page.js';
import { boxOf, expectInside, PILES } from '../table-view.js';

describe('right to left', () => {
  it('turns the text round, while the table keeps its order and can be played', async () => {
    const places = (el) => PILES.map((name) => Math.round(boxOf(pile(el, name)).left));
    const english = await mount({ style: 'width: 760px' });
    const usual = places(english);
    english.remove();
    const parent = fixtureSync('<div lang="ar" dir="rtl" style="width: 760px"></div>');
    const el = await mount({ deal: OPEN }, { parent });
    expect(places(el)).to.deep.equal(usual);
    expect(pile(el, 't1').getBoundingClientRect().left).to.be.closeTo(boxOf(card(el, '8S')).left, 1);
    await mouse.drag(card(el, '8S'), card(el, '9D'));
    await expectMoves(el, 't1t3');
    expect(getComputedStyle(await open(el, 'help')).direction).to.equal('rtl');
  });

  it('does not turn English round on a right-to-left page', async () => {
    const el = await mount({}, { parent: fixtureSync('<div lang="he-x-none" dir="rtl"></div>') });
    expect(getComputedStyle(await open(el, 'help')).direction).to.equal('ltr');
  });
});

describe('long German labels', () => {
  const PHONE = { lang: 'de', style: 'width: 320px; height: 568px', 'url-param': 'deal' };

  async function expectLabelsToFit(el, container) {
    await finishAnimations(el);
    expect(container.scrollWidth).to.be.at.most(container.clientWidth + 1);
    for (const button of buttonsIn(container)) {
      const words = document.createRange();
      words.selectNodeContents(button);
      expectInside(words, button, labelOf(button));
      expect(boxOf(button).right, labelOf(button)).to.be.at.most(boxOf(el).right);
    }
  }

  it('fit the toolbar and the dialogs of a 320 px phone', async () => {
    const [won, lost] = [await mountWon(PHONE), await mountLost(PHONE)];
    await eventually(() => expect(part(lost, 'button-rewind')).to.exist);
    await expectLabelsToFit(won, part(won, 'toolbar'));
    for (const el of [won, lost]) await expectLabelsToFit(el, dialog(el));
    for (const name of ['settings', 'stats', 'help', 'calendar', 'review', 'tutorial'])
      await expectLabelsToFit(won, await open(won, name));
  });

  it('fit the lists of the settings', async () => {
    const el = await mount(PHONE);
    const settings = await open(el, 'settings');
    for (const panel of settings.querySelectorAll('[role=tabpanel]')) panel.hidden = false;
    const lists = [...settings.querySelectorAll('select')];
    const widths = lists.map(({ offsetWidth }) => offsetWidth);
    for (const list of lists) list.style.cssText = 'max-width: none; width: max-content; flex: none';
    lists.forEach((list, index) => expect(widths[index], list.name).to.be.at.least(list.offsetWidth));
  });
});
