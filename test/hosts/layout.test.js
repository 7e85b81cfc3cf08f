import { expect } from '@open-wc/testing';
import { engine, mouse, nextFrame, pointOn } from '../support/input.js';
import { animationsOf, card, endsOf, part, topOf } from './screen.js';
import {
  atRest,
  expectPlayable,
  expectTrueTable,
  FIRST_MOVE,
  gripOn,
  MOVING,
  openBare,
  openSite,
  play,
  tag,
  until,
  win,
} from './site.js';

const DIALOGS = ['settings', 'stats', 'help', 'share'];

const boxOf = (node) => node.getBoundingClientRect().toJSON();
const styled = (css, html = tag()) => `<style>${css}</style>${html}`;

describe('a page that has just loaded', () => {
  // Firefox can keep the answer to a container query from before the height was settled, on some loads only.
  it('has the layout for its final size', async () => {
    for (let loads = 0; loads < (engine === 'firefox' ? 8 : 1); loads++) {
      const { element, frame } = await openSite(styled('html { overflow: hidden }'));
      expect(part(element, 'toolbar').offsetWidth).to.equal(element.offsetWidth);
      frame.remove();
    }
  }).timeout(60_000);
});

describe('a game that starts hidden is right when it is shown', () => {
  const PLACES = {
    'by display: none': [`<div id="box" style="display: none">${tag()}</div>`, (box) => (box.style = '')],
    'in a closed <details>': [`<details id="box">${tag()}</details>`, (box) => (box.open = true)],
    'in a closed <dialog>': [`<dialog id="box">${tag()}</dialog>`, (box) => box.showModal()],
    'by its hidden attribute': [tag('id="box" seed="1" hidden'), (box) => (box.hidden = false)],
  };
  for (const [place, [html, show]] of Object.entries(PLACES)) {
    it(place, async () => {
      const site = await openSite(MOVING + html);
      const { element } = site;
      element.playMove('d');
      await element.updateComplete;
      await nextFrame();
      expect(element.elapsedMs).to.equal(0);

      show(site.find('#box'));
      await expectPlayable(element, FIRST_MOVE);
      expect(element.offsetWidth).to.be.above(600);
      expect(element.elapsedMs).to.be.above(0);
    });
  }
});

describe("a game with no height in a page's own dialog", () => {
  for (const [width, height] of [
    [800, 600],
    [640, 360],
    [360, 600],
  ]) {
    it(`has its toolbar in sight at ${width} × ${height}`, async () => {
      const site = await openSite(`<dialog>${tag()}</dialog>`, { width, height });
      const dialog = site.find('dialog');
      dialog.showModal();
      await expectPlayable(site.element);
      expect(dialog.scrollHeight).to.be.at.most(dialog.clientHeight);
      expect(boxOf(part(site.element, 'toolbar')).bottom).to.be.below(height);
    });
  }
});

describe('a dragged card stays under the pointer', () => {
  const CHANGES = {
    scaled: (box) => (box.style.cssText = 'transform: scale(0.7, 0.8); transform-origin: 20px 10px'),
    zoomed: (box) => (box.style.cssText = 'zoom: 0.75'),
    scrolled: (box) => box.scrollTo(30, 50),
    'scrolled with the page': (box) => box.ownerDocument.defaultView.scrollTo(0, 50),
  };
  const html = styled(
    '#box { width: 700px; height: 550px; overflow: auto; margin-bottom: 900px } klondike-game { width: 740px; height: 640px }',
    `<div id="box">${tag()}</div>`,
  );

  for (const [change, apply] of Object.entries(CHANGES)) {
    for (const isMidDrag of [false, true]) {
      it(`when an ancestor is ${change} ${isMidDrag ? 'in mid-drag' : 'beforehand'}`, async () => {
        const site = await openSite(html);
        const { element } = site;
        if (!isMidDrag) apply(site.find('#box'));
        await expectTrueTable(element);
        const [dragged, target] = endsOf(element, FIRST_MOVE);
        const pointer = { x: 300, y: 380 };
        mouse.down(dragged);
        await mouse.move(pointer, { steps: 2 });
        await until(() => dragged.part.contains('dragging'));
        if (isMidDrag) apply(site.find('#box'));
        await until(() => Math.hypot(pointOn(dragged).x - pointer.x, pointOn(dragged).y - pointer.y) < 3);

        mouse.move(target);
        await mouse.up();
        await until(() => element.game.moves[0] === FIRST_MOVE);
        await expectTrueTable(element);
      });
    }
  }
});

describe('under a turned ancestor', () => {
  const TILT = 'perspective(700px) rotateX(35deg) rotateY(20deg)';
  for (const turn of ['rotate(20deg)', 'rotate(90deg)', 'rotate(180deg)', TILT]) {
    it(`of ${turn}, cards are tapped and dragged`, async () => {
      const { element } = await openSite(styled(`body { transform: scale(0.6) ${turn} }`));
      await play(element, 'd');
      await mouse.drag(...endsOf(element, FIRST_MOVE));
      await until(() => element.game.moves[1] === FIRST_MOVE);
    });
  }
});

describe('a parent that gives no width', () => {
  const PARENTS = {
    'a centring flex row': 'display: flex; justify-content: center; align-items: center',
    'a centring flex column': 'display: flex; flex-direction: column; align-items: center',
    'a centring grid': 'display: grid; place-items: center',
    'a float': 'float: left',
    'an inline block': 'display: inline-block',
  };
  for (const [parent, css] of Object.entries(PARENTS)) {
    it(`such as ${parent} gets a table that fits the page`, async () => {
      const { element, frame, document } = await openSite(`<div style="${css}">${tag()}</div>`);
      expect(element.offsetWidth).to.be.within(600, 800);
      await expectPlayable(element);
      frame.width = 320;
      await until(() => element.offsetWidth <= 320);
      await expectTrueTable(element);
      expect(element.offsetWidth).to.be.at.least(280);
      expect(document.documentElement.scrollWidth).to.be.at.most(320);
    });
  }

  it('but a height gets a table that fits it', async () => {
    const { element } = await openSite(styled('klondike-game { height: 330px }'));
    expect(boxOf(part(element, 'table')).height).to.equal(330);
    await expectPlayable(element, FIRST_MOVE);
  });
});

describe('what the page sets for its own text changes nothing inside', () => {
  const RULES = [
    'html { font-size: 62.5% }',
    'body { line-height: 3 }',
    'body { text-align: right; text-indent: 4em }',
    'body { letter-spacing: 5px; word-spacing: 9px }',
    'body { text-transform: uppercase; font: italic 30px serif }',
    'body { white-space: pre }',
    '* { box-sizing: content-box; margin: 0; color: red }',
  ];

  function looksOf({ shadowRoot }) {
    return [...shadowRoot.querySelectorAll('[part], span, p, h2, dt, dd, label')].map((node) => {
      const { color, textAlign, textTransform, fontStyle } = getComputedStyle(node);
      return JSON.stringify([node.localName, boxOf(node), color, textAlign, textTransform, fontStyle]);
    });
  }

  async function expectUnchangedBy(change) {
    const { element, document } = await openSite(styled('html { overflow: hidden }'));
    element.showDialog('help');
    // WebKit can report no running animation while the dialog is still on its way in.
    await atRest(element);
    const dialog = part(element, 'dialog');
    await until(() => !dialog.getAnimations().length && getComputedStyle(dialog).transform === 'none');
    await nextFrame();
    await nextFrame();
    const before = looksOf(element);
    change(document);
    await nextFrame();
    await nextFrame();
    looksOf(element).forEach((look, index) => expect(look).to.equal(before[index]));
  }

  for (const rule of RULES) {
    it(rule, () => expectUnchangedBy(({ head }) => head.insertAdjacentHTML('beforeend', styled(rule, ''))));
  }

  it('dir="rtl"', () => expectUnchangedBy(({ documentElement }) => (documentElement.dir = 'rtl')));
});

describe('the hidden attribute', () => {
  it('hides the game', async () => {
    const { element } = await openSite();
    element.hidden = true;
    expect(element.getClientRects().length).to.equal(0);
    expect(card(element, 'QC').getClientRects().length).to.equal(0);
  });
});

describe('the game keeps to its own box', () => {
  const BOXED = styled('klondike-game { margin: 60px 100px; height: 420px }', `<input>${tag()}`);

  /** The game must be hit at no point of a grid outside its box. */
  function expectNothingOutside({ element, document }) {
    const { left, right, top, bottom } = boxOf(element);
    for (let x = 5; x < 800; x += 30) {
      for (let y = 5; y < 600; y += 30) {
        const isInside = x >= left && x <= right && y >= top && y <= bottom;
        if (!isInside) expect(document.elementFromPoint(x, y) === element, `${x}, ${y}`).to.equal(false);
      }
    }
  }

  it('and a dragged card never rises above a sticky header', async () => {
    const header = '<header style="position: sticky; top: 0; z-index: 1; height: 100px"></header>';
    const site = await openSite(`${header}${tag()}<div style="height: 900px"></div>`);
    site.window.scrollTo(0, 100);
    const dragged = card(site.element, 'QC');
    mouse.down(gripOn(dragged));
    await mouse.move({ x: 400, y: 50 }, { steps: 2 });
    await until(() => dragged.part.contains('dragging') && boxOf(dragged).top < 60);
    expect(site.document.elementFromPoint(400, 70).localName).to.equal('header');
  });

  it('with every dialog, which leaves the page its focus and its controls', async () => {
    const site = await openSite(BOXED);
    const { element, document } = site;
    const field = site.find('input');
    for (const name of DIALOGS) {
      field.focus();
      element.showDialog(name);
      await atRest(element);
      const [inner, outer] = [boxOf(part(element, 'dialog')), boxOf(element)];
      expect(inner.top, name).to.be.at.least(outer.top);
      expect(inner.bottom, name).to.be.at.most(outer.bottom);
      expectNothingOutside(site);
      expect(document.activeElement.localName).to.equal('input');
    }
    field.blur();
    await mouse.click(field);
    expect(document.activeElement.localName).to.equal('input');
  });

  it('all through the win animation, which takes no focus and adds no scroll bar', async () => {
    const site = await openSite(MOVING + BOXED);
    const { element, document } = site;
    const extent = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
    const before = extent();
    site.find('input').focus();
    await win(element);
    const show = animationsOf(element);
    expect(show.length).to.be.above(51);
    for (const time of [500, 2000, 3500, 5000]) {
      for (const animation of show) animation.currentTime = time;
      expectNothingOutside(site);
      expect(extent()).to.eql(before);
    }
    expect(part(element, 'dialog').offsetHeight).to.be.above(0);
    expect(document.activeElement.localName).to.equal('input');
  });
});

describe('the page does not shift', () => {
  it("as the script arrives, under the manual's style sheet", async () => {
    const [, css] = /```css([^`]*)/.exec(await (await fetch('/docs/embedding.md')).text());
    const site = await openBare(styled(css, `${tag('seed="1"', '<b slot="win">Prize</b>')}<p>Below</p>`));
    const state = () => [boxOf(site.find('p')), site.find('b').offsetWidth];
    const before = state();
    await site.addScript();
    await expectTrueTable(site.element);
    expect(state()).to.eql(before).and.include(0);
  });

  it('while a game is sought, played, paused, won and dealt again', async () => {
    const site = await openSite(`<div style="height: 80px"></div>${tag()}<p>Below</p>`);
    const { element, window } = site;
    window.scrollTo(0, 40);
    const state = () => [boxOf(element), boxOf(site.find('p')), window.scrollY];
    const before = state();
    const STEPS = [
      () => play(element, FIRST_MOVE),
      () => mouse.click(topOf(element, 's')),
      () => element.hint(),
      () => element.pause(),
      () => win(element),
      () => element.showDialog('settings'),
      () => (element.winnable = true),
      () => (element.ui = 'none'),
    ];
    for (const step of STEPS) {
      await step();
      expect(state(), String(step)).to.eql(before);
      await atRest(element);
      expect(state(), String(step)).to.eql(before);
    }
  });
});
