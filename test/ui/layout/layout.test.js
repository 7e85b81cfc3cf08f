import { expect } from '@open-wc/testing';
import { can, nextFrame, pointOn, setViewport } from '../../support/input.js';
import { EASY, EASY_WIN, fetchData, OPEN, WHOLE_STOCK } from '../deals.js';
import {
  buttonsIn,
  card,
  change,
  dialog,
  eventually,
  finishAnimations,
  labelOf,
  mount,
  mountAfter,
  mountLost,
  mountWon,
  nameOf,
  open,
  part,
  parts,
  pile,
  play,
} from '../page.js';
import {
  boxOf,
  cardsOn,
  COLUMNS,
  expectInside,
  expectTidyTable,
  FOUNDATIONS,
  seenAt,
} from '../table-view.js';

const [LONGEST] = await fetchData('longest-column');

/** The width, the height, and the narrowest that a card may be. */
const SCREENS = [
  [280, 560, 35],
  [320, 256, 24],
  [360, 640, 46],
  [740, 360, 46],
  [768, 1024, 90],
  [1280, 800, 100],
];

/** Gives the attributes that put a game on a screen of this size. A driver's window may not go so narrow. */
async function onScreen(width, height) {
  await setViewport(can.narrowViewport ? width : Math.max(width, 450), height);
  return { style: `width: ${width}px` };
}

const mountLongest = (attributes) => mountAfter(LONGEST.moves, { deal: LONGEST.deal, ...attributes });

const cardWidth = (el) => boxOf(part(el, 'card')).width;

/** The ink of a card's rank, stroke included. */
function rankBox(node) {
  const path = node.querySelector('.rank');
  const { x, y, width, height } = path.getBBox();
  const { a: scale, e: left, f: top } = path.getScreenCTM();
  const stroke = parseFloat(getComputedStyle(path).strokeWidth);
  const [across, down] = [x - stroke / 2, y - stroke / 2];
  return new DOMRect(
    left + across * scale,
    top + down * scale,
    (width + stroke) * scale,
    (height + stroke) * scale,
  );
}

/** Whether a good part of a suit's sign lies in the strip of a card that the next leaves in view. */
function showsSuit(node, next) {
  const [box, cover] = [boxOf(node), boxOf(next)];
  const signs = [...node.querySelectorAll('.pip')];
  let inked = 0;
  for (let x = box.left; x < box.right; x++) {
    for (let y = box.top; y < box.bottom && (x < cover.left || y < cover.top); y++) {
      const point = (sign) => new DOMPoint(x, y).matrixTransform(sign.getScreenCTM().inverse());
      inked += signs.some((sign) => sign.isPointInFill(point(sign)));
    }
  }
  return inked > 35;
}

function expectReadable(cards) {
  for (const [index, node] of cards.slice(0, -1).entries()) {
    const [rank, cover] = [rankBox(node), boxOf(cards[index + 1])];
    expect(rank.height, `the rank of ${nameOf(node)}`).to.be.at.least(16);
    expect(
      Math.min(rank.bottom - cover.top, rank.right - cover.left),
      `${nameOf(node)} is covered`,
    ).to.be.below(1);
    expect(showsSuit(node, cards[index + 1]), `the suit of ${nameOf(node)}`).to.be.true;
  }
}

describe('on each screen', () => {
  for (const [width, height, leastCard] of SCREENS) {
    it(`${width} × ${height}: cards of ${leastCard} px or more, and room for the longest column`, async () => {
      const el = await mountLongest({ ...(await onScreen(width, height)), 'url-param': 'deal' });
      expect(boxOf(el).height).to.be.at.most(height);
      expect(cardWidth(el)).to.be.at.least(leastCard);
      await expectTidyTable(el);
      for (const node of [...parts(el, 'card'), ...parts(el, 'pile')]) expectInside(node, el);
      expect(seenAt(el, pointOn(card(el, 'AS'), 0.5, 0.97))).to.equal('AS');

      const [foot, bar] = [boxOf(card(el, 'AS')), boxOf(part(el, 'toolbar'))];
      expect(foot.bottom <= bar.top + 1 || foot.right <= bar.left, 'clear of the toolbar').to.be.true;
      for (const button of buttonsIn(el.shadowRoot)) {
        expectInside(button, el, labelOf(button));
        expect(Math.min(boxOf(button).width, boxOf(button).height), labelOf(button)).to.be.at.least(24);
      }
    });
  }

  it('3840 × 2160: the cards grow with the room', async () => {
    const el = await mountLongest({ style: 'width: 3840px; height: 2160px' });
    expect(cardWidth(el)).to.be.above(250);
    expectInside(card(el, 'AS'), el);
  });

  it('a short wide one has the stock, the foundations and the toolbar at the sides', async () => {
    const el = await mount(await onScreen(740, 360));
    expect(boxOf(pile(el, 's')).right).to.be.at.most(boxOf(pile(el, 't1')).left);
    for (const node of [pile(el, 'fS'), part(el, 'toolbar')]) {
      expect(boxOf(node).left).to.be.at.least(boxOf(pile(el, 't7')).right);
    }
  });
});

describe('on a phone', () => {
  it('rank and suit show on every covered card of the longest column, with ranks of 16 px', async () => {
    const el = await mountLongest(await onScreen(360, 640));
    const cards = cardsOn(el, 't7').slice(6);
    expect(cards).to.have.length(13);
    expectReadable(cards);
  });

  for (const side of ['left', 'right']) {
    it(`rank and suit show in the waste fan, with the stock on the ${side}`, async () => {
      const el = await mount({ ...(await onScreen(360, 640)), deal: OPEN, draw: 3, 'stock-side': side });
      for (let count = 0; count < 4; count++) expectReadable(cardsOn(await play(el, 'd'), 'w').slice(-3));
    });
  }

  it('the toolbar’s buttons suit a thumb', async () => {
    const el = await mount(await onScreen(360, 640));
    for (const button of buttonsIn(part(el, 'toolbar'))) {
      expect(Math.min(boxOf(button).width, boxOf(button).height), labelOf(button)).to.be.at.least(44);
    }
  });

  for (const [width, height] of [SCREENS[0], SCREENS[1], SCREENS[3]]) {
    it(`every dialog stays inside the element at ${width} × ${height}, and never scrolls sideways`, async () => {
      const attributes = { ...(await onScreen(width, height)), 'url-param': 'deal' };
      const [won, lost] = [await mountWon(attributes), await mountLost(attributes)];
      async function expectToFit(el) {
        await finishAnimations(el);
        const panel = dialog(el);
        expectInside(panel, el, labelOf(panel));
        expect(panel.scrollWidth, labelOf(panel)).to.be.at.most(panel.clientWidth + 1);
      }
      for (const el of [won, lost]) await expectToFit(el);
      for (const name of ['settings', 'stats', 'help', 'share']) {
        await open(won, name);
        await expectToFit(won);
      }
    });
  }
});

describe('the element’s size', () => {
  it('fills the width that it is given, and fits a height that it is given', async () => {
    const el = await mountLongest({ style: 'height: 350px' });
    expect([boxOf(el).width, boxOf(el).height]).to.deep.equal([boxOf(el.parentNode).width, 350]);
    for (const node of [card(el, 'AS'), part(el, 'toolbar')]) expectInside(node, el);
  });

  for (const width of [360, 760]) {
    it(`never changes during play at ${width} px, nor do the piles move`, async () => {
      const el = await mount({ deal: EASY, passes: 1, 'auto-move': 'off', style: `width: ${width}px` });
      const boxes = () => JSON.stringify([el, pile(el, 's'), pile(el, 't7')].map(boxOf));
      const before = boxes();
      const steps = [
        () => el.hint(),
        () => el.pause(),
        () => play(el, WHOLE_STOCK),
        () => el.restart(),
        () => play(el, EASY_WIN.slice(0, -1)),
        () => play(el, EASY_WIN.at(-1)),
        () => open(el, 'help'),
        () => el.newGame(),
      ];
      for (const step of steps) {
        await step();
        await nextFrame();
        await nextFrame();
        expect(boxes(), String(step)).to.equal(before);
      }
    });
  }

  it('is followed by the cards when the page changes it', async () => {
    const el = await mountAfter('t1t2 d', { deal: OPEN });
    el.style.width = '350px';
    await eventually(() => expectInside(card(el, 'KH'), el));
    await expectTidyTable(el);
  });
});

describe('the piles', () => {
  it('mirror the top row under stock-side="right", and keep the columns', async () => {
    const el = await mountAfter('d', { deal: OPEN, draw: 3 });
    const order = (names) => names.toSorted((a, b) => boxOf(pile(el, a)).left - boxOf(pile(el, b)).left);
    const TOP_ROW = ['s', 'w', ...FOUNDATIONS];
    expect(order(TOP_ROW)).to.deep.equal(TOP_ROW);
    await change(el, { 'stock-side': 'right' });
    expect(order(TOP_ROW)).to.deep.equal(TOP_ROW.toReversed());
    expect(order(COLUMNS)).to.deep.equal(COLUMNS);
    await expectTidyTable(el);
  });

  it('show what they take when they are empty', async () => {
    const el = await mountAfter('t1t2', { deal: OPEN });
    const marks = ['t1', ...FOUNDATIONS].map((name) =>
      pile(el, name).querySelector('path').getAttribute('d'),
    );
    expect(new Set(marks).size).to.equal(5);
  });
});

describe('the no-moves-left dialog', () => {
  it('does not hide the table', async () => {
    const el = await mountLost();
    await finishAnimations(el);
    for (const name of ['2S', 'KH', 'QD', '7C', 'TC', '7D', '7H', '7S']) {
      expect(boxOf(dialog(el)).top, name).to.be.above(pointOn(card(el, name), 0.5, 0.3).y);
    }
  });
});

describe('card-face', () => {
  const drawing = async (face, width) =>
    card(await mount({ deal: OPEN, 'card-face': face, style: `width: ${width}px; height: 900px` }), '8S')
      .querySelector('.rank')
      .getAttribute('d');

  it('"auto" is the large face on small cards and the classic one on large cards', async () => {
    const [large, classic] = [await drawing('large', 780), await drawing('classic', 360)];
    expect(large).not.to.equal(classic);
    expect([await drawing('auto', 360), await drawing('auto', 780)]).to.deep.equal([large, classic]);
  });
});
