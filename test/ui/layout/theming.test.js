import { expect, fixtureSync } from '@open-wc/testing';
import { can, emulateMedia, keys, mouse, pointOn } from '../../support/input.js';
import { dealWith, EASY, EASY_TO_KINGS, EASY_WIN, OPEN, WHOLE_STOCK } from '../deals.js';
import {
  addCss,
  card,
  change,
  create,
  eventually,
  expectMoves,
  isShown,
  mount,
  mountAfter,
  mountLost,
  nameOf,
  open,
  part,
  parts,
  pile,
  play,
} from '../page.js';
import { boxOf, COLUMNS, FOUNDATIONS, PILES } from '../table-view.js';

const MARK = 'rgb(1, 2, 3)';

const styleOf = (node) => getComputedStyle(node);

/** The red, green and blue of any CSS colour, from 0 to 255. */
function channelsOf(color) {
  const context = document.createElement('canvas').getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** The contrast between the colour of a node and its background, as WCAG defines it. */
function contrastOn(node) {
  const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const luminances = [styleOf(node).color, styleOf(node).backgroundColor].map((color) => {
    const [red, green, blue] = channelsOf(color).map((channel) => linear(channel / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
  return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}

/** The nodes that a page's rule for `::part(names)` reaches. The property used is not inherited. */
function reached(el, names) {
  const sheet = addCss(`klondike-game::part(${names}) { scroll-margin-top: 7px }`);
  const nodes = [...el.shadowRoot.querySelectorAll('[part]')];
  const found = nodes.filter((node) => styleOf(node).scrollMarginTop === '7px');
  sheet.textContent = '';
  return found;
}

function expectReached(el, expected) {
  for (const [names, wanted] of Object.entries(expected)) {
    const found = reached(el, names);
    if (typeof wanted === 'number') expect(found, names).to.have.length(wanted);
    else expect(found.map(nameOf), names).to.have.members(wanted);
  }
}

describe('parts', () => {
  it('the frame and every button', async () => {
    const el = await mount({ 'url-param': 'deal' });
    const buttons = 'new restart undo redo hint pause settings stats share help'.split(' ');
    for (const name of [
      'table',
      'toolbar',
      'status',
      ...buttons.map((button) => `button button-${button}`),
    ]) {
      expectReached(el, { [name]: 1 });
    }
    await open(el, 'help');
    expectReached(el, { dialog: 1 });

    const ending = await mountAfter(EASY_TO_KINGS, { deal: EASY, 'auto-move': 'off', ui: 'rules finish' });
    expectReached(ending, { 'button button-rules': 1, 'button button-finish': 1 });
    const lost = await mountLost();
    await eventually(() => expectReached(lost, { 'button button-rewind': 1 }));
  });

  it('the piles', async () => {
    const el = await mountAfter('t1t2 t4fS', { deal: OPEN });
    expectReached(el, { pile: PILES, stock: ['s'], waste: ['w'], foundation: FOUNDATIONS, column: COLUMNS });
    expectReached(el, { 'pile empty': ['w', 'fC', 'fD', 'fH', 't1'] });
    for (const name of PILES) expectReached(el, { [`pile pile-${name.toLowerCase()}`]: [name] });
  });

  it('the cards', async () => {
    expectReached(await mount({ deal: OPEN }), {
      card: 52,
      'card face-down': 45,
      'card face-up': 7,
      art: 7,
      'face-up red': ['9H', '9D', 'KH'],
      'face-up black': ['8S', 'AS', 'TC', '5C'],
      'card suit-h': ['9H', 'KH'],
      'card rank-9': ['9H', '9D'],
      'card rank-t': ['TC'],
      'card card-kh': ['KH'],
    });
  });

  it('hinted, selected, dragging and target', async () => {
    const el = await mount({ deal: OPEN, tap: 'select' });
    await el.hint();
    await el.updateComplete;
    expect(reached(el, 'card hinted')).not.to.be.empty;
    await play(el, 'd');
    await mouse.click(card(el, '8S'));
    await eventually(() => expectReached(el, { 'card selected': ['8S'], 'pile target': ['t2', 't3'] }));
    mouse.down(card(el, 'AS'));
    await mouse.move(pile(el, 'fC'), { steps: 2 });
    await eventually(() => expectReached(el, { 'card dragging': ['AS'], selected: [], target: ['fS'] }));
  });

  it('a page can put its own face on a card', async () => {
    addCss(`klondike-game::part(art) { display: none } klondike-game::part(card-kh) { background: ${MARK} }`);
    const el = await mount({ deal: OPEN });
    expect(parts(el, 'art').filter(isShown)).to.be.empty;
    expect(styleOf(card(el, 'KH')).backgroundColor).to.equal(MARK);
  });

  it('a transform or a border on cards and piles changes neither the layout nor what a drop hits', async () => {
    const el = await mount({ deal: OPEN });
    const [from, to] = [pointOn(card(el, '8S')), pointOn(card(el, '9D'))];
    const sheet =
      addCss(`klondike-game::part(card) { transform: translateX(90px) rotate(8deg); border: 9px solid }
      klondike-game::part(pile) { transform: translateX(-90px) scale(2) }`);
    await mouse.drag(from, to);
    await expectMoves(el, 't1t3');
    sheet.textContent = '';
    expect(pointOn(card(el, '8S')).x).to.be.closeTo(to.x, 1);
  });

  it('a face-down card shows its identity nowhere', async () => {
    const TOPS = ['8S', '9H', '9D', 'AS', 'TC', '5C', 'KH'];
    const style = 'width: 600px';
    const [one, other] = [
      await mount({ deal: OPEN, style }),
      await mount({ deal: dealWith(TOPS, '2C'), style }),
    ];
    expect(one.game.deal).not.to.equal(other.game.deal);
    expect(one.shadowRoot.innerHTML).to.equal(other.shadowRoot.innerHTML);

    await play(one, 't4fS');
    one.undo();
    await one.updateComplete;
    expect(one.shadowRoot.innerHTML).not.to.match(/card-ad|ace of diamonds/);
    expect(parts(one, 'face-down').filter((node) => node.childElementCount)).to.be.empty;
  });
});

describe('custom states', () => {
  const STATES = ['dealing', 'playing', 'won', 'lost', 'paused'];

  it('follow the game', async () => {
    addCss(STATES.map((state) => `klondike-game:state(${state}) { --${state}: on }`).join(''));
    const el = fixtureSync('<div></div>').appendChild(create({ seed: 1, draw: 3, passes: 1, winnable: '' }));
    const states = () => STATES.filter((state) => styleOf(el).getPropertyValue(`--${state}`)).join(' ');
    await eventually(() => expect(states()).to.equal('dealing'));
    const steps = [
      [() => el.newGame({ deal: EASY, draw: 1 }), 'playing'],
      [() => el.pause(), 'playing paused'],
      [() => play(el, WHOLE_STOCK), 'lost'],
      [() => el.restart(), 'playing'],
      [() => play(el, EASY_WIN), 'won'],
    ];
    for (const [step, expected] of steps) {
      await step();
      await el.updateComplete;
      expect(states()).to.equal(expected);
    }
  });
});

describe('custom properties', () => {
  const paint = (names, property) => (el) => styleOf(part(el, names))[property];
  const background = (names) => (el) =>
    `${paint(names, 'backgroundImage')(el)} ${paint(names, 'backgroundColor')(el)}`;
  const ink = (name) => (el) => styleOf(card(el, name).querySelector('.pip')).fill;

  /** A value, what to read, and what that must then be. */
  const PROPERTIES = {
    'table-background': [MARK, background('table'), `none ${MARK}`],
    'card-face-background': [MARK, background('face-up'), `none ${MARK}`],
    'card-back-background': [MARK, background('face-down'), `none ${MARK}`],
    'text-color': [MARK, paint('status', 'color'), MARK],
    'accent-color': [MARK, paint('hinted', 'outlineColor'), MARK],
    'red-color': [MARK, ink('9D'), MARK],
    'black-color': [MARK, ink('5C'), MARK],
    'font-family': ['fantasy', paint('button', 'fontFamily'), 'fantasy'],
    'font-size': ['19px', paint('table', 'fontSize'), '19px'],
    'card-radius': ['13px', paint('card', 'borderTopLeftRadius'), '13px'],
    'card-shadow': [`1px 2px ${MARK}`, paint('card-kh', 'boxShadow'), `${MARK} 1px 2px 0px 0px`],
    'card-max-width': ['3rem', (el) => Math.round(boxOf(card(el, 'KH')).width), 48],
    gap: ['2rem', (el) => Math.round(boxOf(pile(el, 't2')).left - boxOf(pile(el, 't1')).right), 32],
  };

  for (const [name, [value, read, expected]] of Object.entries(PROPERTIES)) {
    it(`--klondike-${name} works on the element and on an ancestor, at any time`, async () => {
      const el = await mount({ deal: OPEN });
      await el.hint();
      await el.updateComplete;
      for (const { style } of [el, el.parentNode]) {
        await eventually(() => expect(read(el)).not.to.equal(expected));
        style.setProperty(`--klondike-${name}`, value);
        await eventually(() => expect(read(el)).to.equal(expected));
        style.removeProperty(`--klondike-${name}`);
      }
    });
  }

  it('--klondike-move-duration works on an ancestor', async () => {
    const el = await mount({ deal: OPEN });
    el.removeAttribute('style');
    el.parentNode.style.setProperty('--klondike-move-duration', '9s');
    await play(el, 't1t2');
    expect(el.shadowRoot.getAnimations().map(({ effect }) => effect.getTiming().duration)).to.include(9000);
  });

  it('a background takes a whole shorthand', async () => {
    const style = '--klondike-card-back-background: linear-gradient(red, blue) center / cover no-repeat';
    const { backgroundImage, backgroundSize } = styleOf(part(await mount({ style }), 'face-down'));
    expect([backgroundImage.match(/gradient/g).length, backgroundSize]).to.deep.equal([1, 'cover']);
  });
});

describe('themes', () => {
  const tableOf = (el) => styleOf(part(el, 'table')).background;
  const channels = (el, name) => channelsOf(styleOf(card(el, name)).color);

  it('each has its own table', async () => {
    const el = await mount();
    const tables = new Set();
    for (const theme of ['felt', 'light', 'dark', 'contrast']) {
      await change(el, { theme });
      tables.add(tableOf(el));
    }
    expect(tables.size).to.equal(4);
  });

  it('"auto" follows the device as it changes', async function () {
    if (!can.emulateMedia) this.skip();
    const el = await mount({ theme: 'auto' });
    for (const theme of ['dark', 'light']) {
      const fixed = await mount({ theme });
      await emulateMedia({ colorScheme: theme });
      await eventually(() => expect(tableOf(el)).to.equal(tableOf(fixed)));
    }
  });

  it('four-color gives four colours, with hearts and diamonds the warm ones', async () => {
    const el = await mount({ deal: OPEN, 'four-color': '' });
    const colours = ['9H', '9D', '8S', '5C'].map((name) => channels(el, name));
    expect(new Set(colours.map(String)).size).to.equal(4);
    expect(colours.map(([red, , blue]) => red > blue + 60)).to.deep.equal([true, true, false, false]);
  });

  for (const look of ['felt', 'light', 'dark', 'contrast', 'neon.css', 'newsprint.css', 'seaside.css']) {
    it(`every suit can be read in ${look}, in two colours and in four`, async () => {
      const isSheet = look.endsWith('.css');
      if (isSheet)
        addCss((await (await fetch(`/demo/themes/${look}`)).text()).replace(/url\(.*?\)/g, 'none'));
      const el = await mount({ deal: OPEN, theme: isSheet ? 'dark' : look });
      for (const fourColor of [null, '']) {
        await change(el, { 'four-color': fourColor });
        for (const name of ['9H', '9D', '8S', '5C'])
          expect(contrastOn(card(el, name)), name).to.be.at.least(4.5);
      }
    });
  }

  it('a selected run has one ring around all its cards, which keep their part name', async () => {
    const el = await mountAfter('t1t2', { deal: OPEN });
    el.focus();
    await keys.press('2', 'ArrowUp', 'Space');
    await eventually(() => expect(parts(el, 'selected').map(nameOf)).to.eql(['9H', '8S']));
    const [first, last] = parts(el, 'selected').map(styleOf);
    expect([first.outlineStyle, last.outlineStyle]).to.eql(['solid', 'solid']);
    // The first card has no bottom edge, and the last no top edge.
    expect(first.clipPath).to.match(/^inset\(-50% -50% [\d.]+px\)$/);
    expect(last.clipPath).to.equal('inset(0px -50% -50%)');
  });

  it('selected, hinted and target differ by more than colour', async () => {
    const el = await mountAfter('t1t2', { deal: OPEN });
    await el.hint();
    await el.updateComplete;
    const outlines = [styleOf(part(el, 'hinted')).outlineStyle];
    await play(el, 'd');
    el.focus();
    await keys.press('7', 'Space');
    await eventually(() => expect(part(el, 'selected')).to.exist);
    outlines.push(...['selected', 'target'].map((name) => styleOf(part(el, name)).outlineStyle));
    expect(new Set([...outlines, 'none']).size).to.equal(4);
  });
});
