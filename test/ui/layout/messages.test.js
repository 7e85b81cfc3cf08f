import { expect, fixtureSync } from '@open-wc/testing';
import { GAMES } from '../../../scripts/games.js';
import '../../../src/entries/solitaire.js';
import { eventually, finishAnimations, part, parts, textOf } from '../page.js';
import '../plain-paint.js';

const SIZES = [
  [300, 150],
  [320, 256],
  [320, 568],
  [640, 360],
  [800, 600],
  [1280, 800],
];

const boxOf = (node) => node.getBoundingClientRect();
const overlaps = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

async function mountGame(name, [width, height], attributes = '') {
  const style = `width: ${width}px; height: ${height}px; --solitaire-move-duration: 0s`;
  const el = fixtureSync(`<${name}-game seed="3" ${attributes} style="${style}"></${name}-game>`);
  await finishAnimations(el);
  return el;
}

for (const name of Object.keys(GAMES)) {
  it(`a hint in ${name} covers no card, moves no card, and names no column, at any size`, async () => {
    for (const size of SIZES) {
      const el = await mountGame(name, size, 'hints="fair" auto-move="off"');
      el.playMove(el.game.legalMoves()[0]);
      await finishAnimations(el);
      const cards = () => parts(el, 'card').map((card) => boxOf(card).toJSON());
      const before = cards();
      await el.hint();
      await finishAnimations(el);
      const message = part(el, 'message');
      expect(textOf(message)).not.to.match(/column \d/);
      expect(cards(), `${size}`).to.eql(before);
      expect(
        before.filter((card) => overlaps(card, boxOf(message))),
        `${size}`,
      ).to.eql([]);
      el.remove();
    }
  });
}

describe('a long message', () => {
  const LANGUAGES = 'en ar de es fr it ja ko nl pl pt ru tr uk zh'.split(' ');
  const PHONES = [
    [320, 568],
    [412, 800],
    [568, 320],
    [640, 360],
  ];

  for (const size of PHONES) {
    it(`fits beside its button in every language, and moves no card, at ${size}`, async () => {
      const el = await mountGame('golf', size);
      await el.newGame({ seed: 1 });
      for (let count = 0; count < 14; count++) el.playMove(el.game.legalMoves()[0]);
      await finishAnimations(el);
      const cards = () => parts(el, 'card').map((card) => boxOf(card).toJSON());
      const before = cards();
      await el.hint();
      await eventually(() => expect(part(el, 'button-rewind')).to.exist);
      expect(textOf(part(el, 'message'))).to.contain('aims for a score');
      expect(cards()).to.eql(before);
      for (const language of LANGUAGES) {
        el.lang = language;
        await eventually(() => expect(part(el, 'table').lang).to.equal(language));
        for (const { scrollHeight, clientHeight } of [part(el, 'message'), part(el, 'button-rewind')])
          expect(scrollHeight - clientHeight, language).to.be.at.most(2);
      }
    });
  }
});

it('large type leaves the labels of a narrow toolbar inside their buttons', async () => {
  const el = await mountGame('klondike', [320, 568], 'lang="de"');
  el.style.setProperty('--klondike-font-size', '20px');
  for (const button of part(el, 'toolbar').querySelectorAll(':scope > button'))
    expect(boxOf(button.querySelector('span')).width).to.be.at.most(boxOf(button).width);
});

it('a long name stays on one line, and nothing in the header or the toolbar is cut off, at any size', async () => {
  for (const size of SIZES) {
    const el = await mountGame('klondike', size, `deal-name="${'The great autumn cup '.repeat(4)}"`);
    const frame = boxOf(el);
    // A page may give the header a background, which must not stop halfway.
    expect(boxOf(part(el, 'header')).width, `${size}`).to.be.above(frame.width * 0.75);
    expect(part(el, 'deal').querySelector('.name').offsetHeight).to.be.below(24);
    const icons = [...part(el, 'toolbar').querySelectorAll(':scope > button svg')].filter(
      (icon) => boxOf(icon).width,
    );
    for (const box of [...icons, ...part(el, 'status').querySelectorAll('dd')].map(boxOf)) {
      const isInside =
        box.left >= frame.left &&
        box.right <= frame.right &&
        box.top >= frame.top &&
        box.bottom <= frame.bottom;
      expect(isInside, `${size}`).to.be.true;
    }
    expect(Math.min(...icons.map((icon) => boxOf(icon).height)), `${size}`).to.be.at.least(18);
    el.remove();
  }
});
