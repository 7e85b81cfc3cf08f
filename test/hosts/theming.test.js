import { expect } from '@open-wc/testing';
import { can, emulateMedia } from '../support/input.js';
import { animationsOf, card, part, pile } from './screen.js';
import { expectPlayable, FIRST_MOVE, MOVING, openBare, openSite, play, script, tag, win } from './site.js';

const styleOf = (node) => getComputedStyle(node);

describe("a page's ::part() rule", () => {
  const centresOf = ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('[part~="card"], [part~="pile"]')].map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return [Math.round(x + width / 2 + 0.01), Math.round(y + height / 2 + 0.01)];
    });

  for (const transform of ['none !important', 'rotate(3deg) scale(0.9)']) {
    it(`of transform: ${transform} moves no card from its place`, async () => {
      const { element, document } = await openSite();
      const before = centresOf(element);
      const rule = `::part(card), ::part(pile) { transform: ${transform}; z-index: 0; opacity: 0.9 }`;
      document.head.insertAdjacentHTML('beforeend', `<style>${rule}</style>`);
      expect(styleOf(card(element, 'QC')).opacity).to.equal('0.9');
      centresOf(element)
        .flat()
        .forEach((value, index) => expect(value).to.be.closeTo(before.flat()[index], 1));
      await play(element, FIRST_MOVE);
    });
  }
});

describe('a custom property on an ancestor reaches the table', () => {
  const COLOR = 'rgb(1, 2, 3)';
  const table = (element) => part(element, 'table');
  const queen = (element) => card(element, 'QC');
  const PROPERTIES = {
    'table-background': [COLOR, table, 'backgroundColor'],
    'text-color': [COLOR, table, 'color'],
    'font-family': ['monospace', table, 'fontFamily'],
    'font-size': ['19px', table, 'fontSize'],
    'card-face-background': [COLOR, queen, 'backgroundColor'],
    'card-back-background': [COLOR, (element) => part(element, 'face-down'), 'backgroundColor'],
    'black-color': [COLOR, queen, 'color'],
    'red-color': [COLOR, (element) => card(element, '4D'), 'color'],
    'accent-color': [COLOR, (element) => part(element, 'hinted'), 'outlineColor'],
    'card-radius': ['11px', queen, 'borderTopLeftRadius'],
    'card-shadow': [`${COLOR} 1px 2px 3px 0px`, queen, 'boxShadow'],
    'card-max-width': ['50px', queen, 'width'],
  };
  const declarations = Object.entries(PROPERTIES).map(([name, [value]]) => `--klondike-${name}: ${value}`);

  for (const theme of ['felt', 'light', 'dark', 'contrast']) {
    it(`under the ${theme} theme`, async () => {
      const style = `<style>html { ${declarations.join(';')}; --klondike-gap: 7px }</style>`;
      const { element } = await openSite(style + tag(`seed="1" theme="${theme}"`));
      await element.hint();
      await element.updateComplete;
      for (const [name, [value, nodeOf, property]] of Object.entries(PROPERTIES)) {
        expect(styleOf(nodeOf(element))[property], name).to.equal(value);
      }
      const [first, second] = ['t1', 't2'].map((name) => pile(element, name).getBoundingClientRect());
      expect(second.left - first.right).to.be.closeTo(7, 0.5);
    });
  }
});

describe('suit characters, which phones turn into emoji', () => {
  for (const face of ['classic', 'large']) {
    it(`are nowhere on a table of ${face} cards, whose suits are paths`, async () => {
      const { element } = await openSite(MOVING + tag(`card-face="${face}"`));
      await win(element);
      const faces = [...element.shadowRoot.querySelectorAll(':not(.old-side) > [part~="face-up"]')];
      expect(
        faces.filter((node) => node.querySelector('svg path') && !node.textContent.trim()).length,
      ).to.equal(52);
      for (const name of ['help', 'stats', 'settings']) {
        element.showDialog(name);
        await element.updateComplete;
        expect(element.shadowRoot.innerHTML).not.to.match(/[♠-♧]|\p{Extended_Pictographic}/u);
      }
    });
  }
});

describe("the visitor's wish", () => {
  before(function () {
    if (!can.emulateMedia) this.skip();
  });

  it('for forced colours gives the table system colours, and keeps red cards from black', async () => {
    await emulateMedia({ forcedColors: 'active' });
    const site = await openBare(`${script()}${tag()}<p style="color: CanvasText">Text</p>`);
    const { element } = site;
    await element.updateComplete;
    expect(styleOf(part(element, 'table')).color).to.equal(styleOf(site.find('p')).color);
    expect(styleOf(part(element, 'table')).backgroundImage).not.to.include('gradient');
    const [red, black] = ['4D', 'QC'].map((name) => styleOf(card(element, name)));
    expect(new Set([red.color, black.color, black.backgroundColor]).size).to.equal(3);
    expect(styleOf(part(element, 'face-down')).backgroundImage).to.include('gradient');
    await expectPlayable(element, FIRST_MOVE);
  });

  for (const [reducedMotion, moves] of Object.entries({ reduce: false, 'no-preference': true })) {
    it(`of prefers-reduced-motion: ${reducedMotion} decides whether anything moves`, async () => {
      await emulateMedia({ reducedMotion });
      const { element } = await openSite();
      element.style.setProperty('--klondike-move-duration', '9s');
      for (const act of [
        () => element.playMove('d'),
        () => element.hint(),
        () => element.restart(),
        () => win(element),
      ]) {
        await act();
        await element.updateComplete;
        expect(animationsOf(element).length > 0, String(act)).to.equal(moves);
      }
    });
  }
});
