import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { OPEN } from './deals.js';
import {
  addCss,
  card,
  change,
  choose,
  dialog,
  eventually,
  finishAnimations,
  isShown,
  mount,
  mountAfter,
  mountLost,
  open,
  openTab,
  press,
  part,
  parts,
  pile,
  textOf,
} from './page.js';
import { boxOf, expectInside } from './table-view.js';

const BACKS = ['auto', 'lattice', 'waves', 'fans', 'night', 'garden'];
const PHONE = 'width: 360px; height: 640px';

/** Without the lengths, which follow the size of the card. */
const paintOf = (node) =>
  getComputedStyle(node)
    .backgroundImage.match(/gradient|rgba?\(.*?\)/g)
    .join();

const pictureOf = (el, name, value) =>
  dialog(el).querySelector(`[name=${name}][value=${value}]`).nextElementSibling;

describe('Settings', () => {
  it('has a tab for each section, and pictures that are no parts', async () => {
    const el = await mount();
    const settings = await open(el, 'settings');
    const tabs = [...settings.querySelectorAll('[role=tab]')].map(textOf);
    expect(tabs).to.deep.equal(['General', 'Play', 'Appearance', 'Rules']);
    expect([parts(el, 'card').length, parts(el, 'art').length]).to.deep.equal([52, 7]);
  });

  for (const size of [PHONE, 'width: 640px; height: 360px']) {
    it(`needs almost no scrolling in any tab, and keeps the tabs still, at ${size}`, async () => {
      const el = await mount({ style: size });
      const settings = await open(el, 'settings');
      const { top } = boxOf(settings);
      for (const tab of ['General', 'Play', 'Appearance', 'Rules']) {
        await press(el, tab);
        expect(settings.scrollHeight - settings.clientHeight, tab).to.be.below(44);
        expect(boxOf(settings).top, tab).to.equal(top);
      }
    });
  }

  it('shows each back as the table then has it, whichever is chosen', async () => {
    const el = await mount({ 'card-back': 'garden' });
    await open(el, 'settings');
    const pictures = BACKS.map((name) => paintOf(pictureOf(el, 'cardBack', name).querySelector('.card')));
    expect(new Set(pictures).size).to.equal(BACKS.length);
    for (const [index, name] of BACKS.entries()) {
      await change(el, { 'card-back': name });
      expect(paintOf(part(el, 'face-down')), name).to.equal(pictures[index]);
      expect(paintOf(dialog(el).querySelector('.preview .card')), name).to.equal(pictures[index]);
    }
  });

  it('shows the theme’s table and the two-colour deck while others are chosen', async () => {
    const el = await mount({ theme: 'light' });
    const bare = paintOf(part(el, 'table'));
    await choose(el, { tableColor: 'plum', fourColor: true });
    await open(el, 'settings');
    expect(paintOf(dialog(el).querySelector('.preview'))).to.equal(paintOf(part(el, 'table')));
    expect(paintOf(pictureOf(el, 'tableColor', 'auto').firstElementChild)).to.equal(bare);
    const inks = (isOn) =>
      new Set(
        [...pictureOf(el, 'fourColor', isOn).querySelectorAll('.card')].map(
          (node) => getComputedStyle(node).color,
        ),
      );
    expect([inks(false).size, inks(true).size]).to.deep.equal([2, 4]);
  });

  for (const [css, leftOut] of [
    ['klondike-game { --klondike-font-size: 15px }', []],
    ['klondike-game { --klondike-card-back-background: teal }', ['cardBack']],
    ['::part(face-down) { background: teal }', ['cardBack']],
    ['klondike-game { --klondike-table-background: teal }', ['tableColor']],
  ]) {
    it(`leaves out [${leftOut}] under ${css}`, async () => {
      addCss(css);
      const radios = [
        ...(await openTab(await mount(), 'settings', 'Appearance')).querySelectorAll('[type=radio]:checked'),
      ];
      expect(radios.filter((radio) => !isShown(radio)).map(({ name }) => name)).to.deep.equal(leftOut);
    });
  }
});

describe('a covered classic card', () => {
  const suitsOn = (node) =>
    [...node.querySelectorAll('.pip')].filter((pip) => getComputedStyle(pip).opacity === '1');

  /** Whether the ink of a suit lies on both sides of the edge of the card above. */
  function isCut(node, above) {
    const [own, cover] = [boxOf(node), boxOf(above)];
    const edge = { x: ((cover.x - own.x) / own.width) * 100, y: ((cover.y - own.y) / own.width) * 100 };
    const along = Array.from({ length: 140 }, (_, at) => (edge.y > 1 ? [at, edge.y] : [edge.x, at]));
    return suitsOn(node).some((pip) => along.some(([x, y]) => pip.isPointInFill(new DOMPoint(x, y))));
  }

  it('shows a suit and cuts none, in a column and in the fan', async () => {
    const el = await mountAfter('t1t2 d', { deal: OPEN, draw: 3, 'card-face': 'classic' });
    for (const [name, above] of [
      ['9H', '8S'],
      ['7H', '2S'],
      ['2S', 'QS'],
    ]) {
      expect(suitsOn(card(el, name)), name).not.to.be.empty;
      expect(isCut(card(el, name), card(el, above)), name).to.be.false;
    }
  });

  it('is whole again while the card on it is carried off', async () => {
    const el = await mountAfter('t1t2', { deal: OPEN, 'card-face': 'classic' });
    mouse.down(card(el, '8S'));
    await mouse.move(card(el, '5C'), { steps: 2 });
    await eventually(() => expect(suitsOn(card(el, '9H'))).to.have.length(3));
    await mouse.up();
  });
});

describe('the stock row at the bottom', () => {
  it('is not covered by the sheet of a lost game', async () => {
    const el = await mountLost({ style: PHONE });
    await choose(el, { stockRow: 'bottom' });
    await finishAnimations(el);
    expect(boxOf(part(el, 'dialog')).bottom).to.be.below(boxOf(pile(el, 's')).top);
  });
});

it('the count lies on the stock in a right-to-left language too', async () => {
  const el = await mount();
  part(el, 'table').dir = 'rtl';
  expectInside(part(el, 'count'), pile(el, 's'), 'the count');
});
