import { expect } from '@open-wc/testing';
import { can, engine, keys, mouse, pointOn, touch } from '../support/input.js';
import { card, cardsIn, endsOf, part, topOf } from './screen.js';
import {
  expectPlayable,
  expectTrueTable,
  FIRST_MOVE,
  openSite,
  plain,
  play,
  tag,
  until,
  win,
} from './site.js';

describe('a finger', () => {
  const LONG_PAGE = `${tag()}<div style="height: 2000px"></div>`;

  it('on the bare table scrolls the page', async function () {
    // The other drivers' touches never reach the browser's own scrolling.
    if (engine !== 'chromium') this.skip();
    const { element, window } = await openSite(LONG_PAGE);
    const from = pointOn(element, 0.3, 0.75);
    await touch.drag(from, { x: from.x, y: from.y - 100 }, { steps: 8 });
    await until(() => window.scrollY > 0);
    expect(element.game.moveCount).to.equal(0);
  });

  it('that slips on the stock still draws', async function () {
    if (!can.touch) this.skip();
    const { element, window } = await openSite(LONG_PAGE);
    const from = pointOn(topOf(element, 's'));
    await touch.drag(from, { x: from.x, y: from.y - 24 }, { steps: 4 });
    await until(() => element.game.moveCount === 1);
    expect(window.scrollY).to.equal(0);
  });

  it('scrolls nothing by a tap, in a browser that scrolls to whatever takes the focus', async () => {
    const { element, window } = await openSite(`<div style="height: 400px"></div>${LONG_PAGE}`);
    const { focus } = window.HTMLElement.prototype;
    window.HTMLElement.prototype.focus = function () {
      focus.call(this);
      this.scrollIntoView();
    };
    await play(element, 'd', can.touch ? touch : mouse);
    await until(() => element.shadowRoot.activeElement);
    expect(window.scrollY).to.equal(0);
  });

  it('on a card moves the card, and not the page', async function () {
    if (!can.touch) this.skip();
    const { element, window } = await openSite(LONG_PAGE);
    window.scrollTo(0, 30);
    const [dragged, target] = endsOf(element, FIRST_MOVE);
    touch.down(dragged);
    touch.move({ x: pointOn(dragged).x, y: 20 }, { steps: 4 });
    touch.move(target, { steps: 4 });
    await touch.up();
    await until(() => element.game.moves[0] === FIRST_MOVE);
    expect(window.scrollY).to.equal(30);
  });

  it('is kept from scrolling by the waste while its card can move, even if the card has not landed', async () => {
    const { element } = await openSite();
    element.playMove('d');
    await element.updateComplete;
    const waste = topOf(element, 'w').closest('[role="group"]');
    expect(getComputedStyle(waste).touchAction).to.equal('none');
    element.readonly = true;
    await element.updateComplete;
    expect(getComputedStyle(waste).touchAction).to.equal('auto');
  });

  it('is kept from scrolling only by the stock and the cards that can move', async () => {
    const { element } = await openSite();
    const blockers = () =>
      [element, ...element.shadowRoot.querySelectorAll('*')].filter(
        (node) => !['auto', 'manipulation'].includes(getComputedStyle(node).touchAction),
      );
    const faceUp = [...element.shadowRoot.querySelectorAll('[part~="face-up"]')];
    const stock = topOf(element, 's').closest('[role="group"]');
    const owners = blockers()
      .filter((node) => !stock.contains(node))
      .map((node) => faceUp.findIndex((face) => node.contains(face)));
    expect([...new Set(owners)]).to.eql([0, 1, 2, 3, 4, 5, 6]);
    element.readonly = true;
    await element.updateComplete;
    expect(blockers().length).to.equal(0);
  });
});

describe('keys', () => {
  const GAME_KEYS = ['d', 'u', 'h', 'f', '1', 'w', 'r', '?', 'Space', 'ArrowLeft', 'ArrowUp'];

  /** A site that notes the keys which were kept from the page or the browser. */
  async function openListening(html) {
    const site = await openSite(html);
    const events = [];
    site.window.addEventListener('keydown', (event) => events.push(event), { capture: true });
    const taken = () => events.flatMap(({ key, defaultPrevented }) => (defaultPrevented ? key : []));
    return { site, element: site.element, events, taken };
  }

  it('play only while the focus is inside', async () => {
    const { site, element, events, taken } = await openListening(`<p style="margin: 0">Text</p>${tag()}`);
    await mouse.click(site.find('p'));
    await mouse.move(element);
    await keys.press(...GAME_KEYS);
    expect(events.map(({ key }) => key)).to.include.members(['d', 'ArrowUp']);
    expect([taken(), element.game.moveCount]).to.eql([[], 0]);

    element.focus();
    await keys.press('d');
    expect([taken(), element.game.moveCount]).to.eql([['d'], 1]);
  });

  const FIELDS = {
    'on the page': (site) => site.find('input'),
    async 'in a dialog'({ element }) {
      await mouse.click(part(element, 'deal'));
      return until(() => element.shadowRoot.querySelector('dialog .field input'));
    },
    async 'in a slot'(site) {
      await win(site.element);
      return site.find('[slot]');
    },
  };
  for (const [place, reach] of Object.entries(FIELDS)) {
    it(`belong to a field ${place}`, async () => {
      const { site, element, taken } = await openListening(`<input>${tag('seed="1"', '<input slot="win">')}`);
      const field = await reach(site);
      const { game } = element;
      await expectTrueTable(element);
      await mouse.click(field);
      field.value = '';
      await keys.press(...GAME_KEYS);
      expect(field.value).to.equal('duhf1wr? ');
      expect(taken()).to.eql([]);
      expect(element.game === game).to.equal(true);
    });
  }

  // Made by script: the real ones would bookmark, reload or close the page under test.
  it("that are the browser's shortcuts stay the browser's", async () => {
    const { element, window } = await openSite();
    element.focus();
    const isTaken = (init) =>
      !element.shadowRoot.activeElement.dispatchEvent(
        new window.KeyboardEvent('keydown', { ...init, bubbles: true, composed: true, cancelable: true }),
      );
    const chords = ['ctrlKey', 'metaKey', 'altKey'].flatMap((modifier) =>
      [...'dfhruw1', 'ArrowLeft', 'Enter'].map((key) => ({ key, [modifier]: true })),
    );
    const alone = ['F5', 'F12', 'Tab', 'PageDown', 'Escape', '/'].map((key) => ({ key }));
    expect([...chords, ...alone].filter(isTaken)).to.eql([]);
    expect(element.game.moveCount).to.equal(0);
    expect(isTaken({ key: 'd' })).to.equal(true);
  });
});

describe('a drag', () => {
  const WORDS = `<p style="margin: 0; height: 70px">${'Words on the page. '.repeat(20)}</p>`;
  const PAGE = WORDS + tag('seed="1" style="height: 420px; margin: 0 80px"') + WORDS;

  it('selects no text, from a card, the stock or a face-down card', async () => {
    const { element, window } = await openSite(PAGE);
    for (const start of [card(element, 'QC'), topOf(element, 's'), cardsIn(element, 't7')[0]]) {
      mouse.down(pointOn(start, 0.5, 0.03));
      mouse.move({ x: 300, y: 10 }, { steps: 3 });
      await mouse.move({ x: 400, y: 505 }, { steps: 3 });
      expect(String(window.getSelection())).to.equal('');
      await mouse.up();
    }
  });

  const ENDS = { 'the element': { x: 20, y: 580 }, 'the window': { x: -60, y: 700 } };
  for (const [edge, end] of Object.entries(ENDS)) {
    it(`that ends outside ${edge} puts the card back`, async function () {
      if (end.x < 0 && !can.leaveViewport) this.skip();
      const { element } = await openSite(PAGE);
      mouse.down(card(element, 'QC'));
      await mouse.move(end, { steps: 4 });
      await until(() => part(element, 'dragging'));
      await mouse.up();
      await expectTrueTable(element);
      expect(element.game.moveCount).to.equal(0);
      await expectPlayable(element, FIRST_MOVE);
    });
  }

  it('that ends outside its frame puts the card back', async () => {
    const { element } = await openSite(tag(), { width: 500, height: 450 });
    await mouse.drag(card(element, 'QC'), { x: 700, y: 550 }, { steps: 8 });
    await expectPlayable(element, FIRST_MOVE);
  });
});

describe('inside a form', () => {
  it('no button or key submits it, and the game adds no field', async () => {
    const site = await openSite(`<form>${tag('seed="1" url-param="deal"')}<button>Send</button></form>`);
    const { element, window } = site;
    let submitted = 0;
    site.find('form').addEventListener('submit', (event) => {
      submitted++;
      event.preventDefault();
    });
    await play(element, 'd');
    await keys.press('Enter');
    await mouse.click(part(element, 'button-undo'));
    await mouse.click(part(element, 'deal'));
    (await until(() => element.shadowRoot.querySelector('dialog .field input'))).focus();
    await keys.press('7', 'Enter');
    await until(() => element.game.seed === '7');

    // A real share sheet, download or file picker would stay open in the browser during later tests.
    window.navigator.share = async () => {};
    window.HTMLAnchorElement.prototype.click = window.HTMLInputElement.prototype.click = () => {};
    window.Element.prototype.requestFullscreen = async () => {};
    for (const name of ['settings', 'stats', 'help', 'share']) {
      element.showDialog(name);
      await element.updateComplete;
      expect(plain([...new window.FormData(site.find('form'))])).to.eql([]);
      for (const button of element.shadowRoot.querySelectorAll('button')) button.click();
    }
    expect(submitted).to.equal(0);
    site.find('form > button').click();
    expect(submitted).to.equal(1);
  });
});
