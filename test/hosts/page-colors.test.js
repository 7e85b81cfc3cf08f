// A page has set colours for its own theme, and the player picks another.
import { expect } from '@open-wc/testing';
import { part, pile } from './screen.js';
import { openSite, tag, win } from './site.js';

const THEMES = ['felt', 'light', 'dark', 'contrast'];
const OWN_TABLE = 'klondike-game { --klondike-table-background: initial }';
const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

/** Of colours that are painted one over the other. */
function luminanceOf(...colors) {
  for (const color of colors) {
    canvas.fillStyle = color;
    canvas.fillRect(0, 0, 1, 1);
  }
  const linear = [...canvas.getImageData(0, 0, 1, 1).data].map(
    (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

function contrastOf(color, ...backgrounds) {
  const [a, b] = [luminanceOf(...backgrounds), luminanceOf(...backgrounds, color)];
  return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}

const backgroundOf = (node) => getComputedStyle(node).backgroundColor;

function textContrastOf(node) {
  const backgrounds = [];
  for (let under = node; under; under = under.parentElement) backgrounds.unshift(backgroundOf(under));
  return contrastOf(getComputedStyle(node).color, ...backgrounds);
}

async function pick(element, name, value) {
  element.showDialog('settings');
  await element.updateComplete;
  element.shadowRoot.querySelector(`[name="${name}"][value="${value}"]`).click();
  await element.updateComplete;
  part(element, 'button-close').click();
  await element.updateComplete;
  expect(element.settings[name]).to.equal(value);
}

const pickTheme = (element, theme) => pick(element, 'theme', theme);

describe('under every theme that the player can pick', () => {
  for (const [example, theme] of Object.entries({ neon: 'dark', newsprint: 'light' })) {
    it(`a dialog of the ${example} example can be read`, async () => {
      const sheet = `<link rel="stylesheet" href="/demo/themes/${example}.css">`;
      const { element } = await openSite(sheet + tag(`theme="${theme}"`));
      await win(element);
      for (const picked of THEMES) {
        await pickTheme(element, picked);
        for (const node of part(element, 'dialog').querySelectorAll('h2, dd, button')) {
          expect(textContrastOf(node), `${picked}: ${node.textContent || node.ariaLabel}`).to.be.above(4.5);
        }
      }
    });
  }

  it('the foundations show on a cream table', async () => {
    const CREAM = '#f6efdc';
    const style = `--klondike-table-background: ${CREAM}`;
    const { element } = await openSite(tag(`theme="light" style="${style}"`));
    for (const picked of THEMES) {
      await pickTheme(element, picked);
      expect(contrastOf(getComputedStyle(pile(element, 'fH')).borderTopColor, CREAM), picked).to.be.above(
        1.5,
      );
    }
  });

  for (const [paint, theme, css] of [
    ['a cream table', 'light', 'klondike-game { --klondike-table-background: #f6efdc }'],
    ['a navy table', 'felt', 'klondike-game { --klondike-table-background: navy }'],
    ['a dark toolbar', 'felt', '::part(toolbar) { background: #222 }'],
    ['pale buttons', 'light', '::part(button) { background: #eee }'],
    ['dark words on the buttons', 'light', '::part(button) { color: #123 }'],
    ['dark readouts', 'light', '::part(status) { color: #333 }'],
  ]) {
    it(`the bars can be read with ${paint}`, async () => {
      const { element } = await openSite(`<style>${OWN_TABLE} ${css}</style>${tag(`theme="${theme}"`)}`);
      for (const picked of THEMES) {
        await pickTheme(element, picked);
        for (const name of ['deal', 'status', 'button-new']) {
          expect(textContrastOf(part(element, name)), `${picked}: ${name}`).to.be.above(4.5);
        }
      }
    });
  }

  it('a transition on the table is not taken for paint', async () => {
    const { element } = await openSite(
      `<style>${OWN_TABLE} ::part(table) { transition: all 9s }</style>${tag('theme="light"')}`,
    );
    await pickTheme(element, 'dark');
    for (const fade of part(element, 'table').getAnimations()) fade.finish();
    expect(luminanceOf(backgroundOf(part(element, 'table')))).to.be.below(0.1);
  });

  it('what the page has left alone follows the choice', async () => {
    const { element } = await openSite(tag('theme="light" style="--klondike-table-background: #f6efdc"'));
    await win(element);
    await pickTheme(element, 'dark');
    expect(luminanceOf(backgroundOf(part(element, 'dialog')))).to.be.below(0.1);
  });
});

describe('a table colour', () => {
  const tableOf = (element) => backgroundOf(part(element, 'table'));

  it('has text, marks and rings that can be read, under every theme', async () => {
    const { element } = await openSite(`<style>${OWN_TABLE}</style>${tag()}`);
    await element.hint();
    const tables = new Set();
    for (const tableColor of ['green', 'teal', 'blue', 'plum', 'red', 'slate']) {
      for (const theme of THEMES) {
        await Object.assign(element, { theme, tableColor }).updateComplete;
        const [table, name] = [tableOf(element), `${tableColor} under ${theme}`];
        const mark = getComputedStyle(pile(element, 'fH'));
        const ring = getComputedStyle(part(element, 'hinted')).outlineColor;
        for (const words of ['status', 'button-new'])
          expect(textContrastOf(part(element, words)), name).to.be.above(4.5);
        expect(contrastOf(mark.color, table, mark.backgroundColor), name).to.be.above(3);
        expect(contrastOf(ring, table), name).to.be.above(3);
        if (theme === 'light') tables.add(table);
      }
    }
    expect(tables.size).to.equal(6);
  });

  for (const [paint, css, isLaid] of [
    ['dark text', 'klondike-game { --klondike-text-color: #123 }', false],
    ['dark rings', 'klondike-game { --klondike-accent-color: navy }', false],
    ['a picture for a table', '::part(table) { background-image: linear-gradient(ivory, tan) }', false],
    ['only its dialogs painted', '::part(dialog) { background: ivory }', true],
  ]) {
    it(`that the player picks is ${isLaid ? '' : 'not '}laid on a light page with ${paint}`, async () => {
      const { element } = await openSite(`<style>${OWN_TABLE} ${css}</style>${tag('theme="light"')}`);
      await pick(element, 'tableColor', 'blue');
      expect(luminanceOf(tableOf(element)) < 0.2).to.equal(isLaid);
      expect(textContrastOf(part(element, 'status'))).to.be.above(4.5);
    });
  }

  it('that the page asks for gives way to its background, with its white text', async () => {
    const style = '--klondike-table-background: #f6efdc';
    const { element } = await openSite(tag(`theme="light" table-color="blue" style="${style}"`));
    expect(textContrastOf(part(element, 'status'))).to.be.above(4.5);
  });
});
