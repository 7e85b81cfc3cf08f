import { expect } from '@open-wc/testing';
import { keys, mouse, nextFrame, pointOn } from '../../support/input.js';
import { EASY, EASY_WIN } from '../deals.js';
import { eventually, finishAnimations, mountAfter, parts, pile, play } from '../page.js';
import { boxOf, expectTidyTable } from '../table-view.js';

const STYLE = '--klondike-move-duration: 1ms; width: 500px; height: 400px; margin: 50px';

const animationsOf = (el) => el.shadowRoot.getAnimations();

const durationOf = (animation) => animation.effect.getTiming().duration;

const trailsOf = (el) => el.shadowRoot.querySelector('canvas');

const isShowOn = (el) => getComputedStyle(pile(el, 'fH').parentNode).opacity === '0';

/** Wins, and holds the show still at its start. */
async function win(el) {
  await finishAnimations(el);
  await play(el, EASY_WIN.at(-1));
  await eventually(() => expect(isShowOn(el), 'the marks of the piles are hidden').to.be.true);
  // The flight of the last card is no part of it.
  for (const animation of animationsOf(el)) animation.playbackRate = durationOf(animation) > 100 ? 0 : 1;
  return el;
}

async function celebrate(style = '') {
  const attributes = { deal: EASY, ui: 'none', 'auto-move': 'off', style: `${STYLE}; ${style}` };
  const el = await mountAfter(EASY_WIN.slice(0, -1), attributes);
  await nextFrame();
  return win(el);
}

async function winAgain(el) {
  el.load({ ...el.toRecord(), id: undefined, moves: EASY_WIN.slice(0, -1) });
  await el.updateComplete;
  return win(el);
}

const expectNothingLeft = (el) =>
  eventually(() => {
    expect([isShowOn(el), animationsOf(el).length]).to.deep.equal([false, 0]);
    expect(el.shadowRoot.querySelector('canvas, [data-leaping]')).not.to.exist;
  });

describe('the celebration', () => {
  it('is first the cascade, whose cards leave trails in the page’s colours', async () => {
    const el = await celebrate('--klondike-card-face-background: rgb(9, 8, 7)');
    const trails = trailsOf(el);
    for (const animation of animationsOf(el)) animation.playbackRate = 1;
    const home = boxOf(pile(el, 'fC'));
    await eventually(() => {
      expect(parts(el, 'card').filter((node) => boxOf(node).top > home.bottom)).not.to.be.empty;
      const { data } = trails.getContext('2d').getImageData(0, 0, trails.width, trails.height);
      const paper = new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff070809);
      expect(paper.length).to.be.above(home.width * home.height);
    });
    await finishAnimations(el);
    await expectNothingLeft(el);
    await expectTidyTable(el);
  });

  it('is next the wheel, which stays inside the element and ends with the cards at home', async () => {
    const el = await winAgain(await celebrate());
    expect(trailsOf(el)).not.to.exist;
    for (const animation of animationsOf(el)) animation.currentTime = 3000;
    const room = boxOf(el);
    const boxes = parts(el, 'card').map(boxOf);
    expect(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size).to.equal(52);
    expect(boxes.filter(({ left, right }) => left < room.left || right > room.right)).to.be.empty;
    for (const animation of animationsOf(el)) animation.playbackRate = 1;
    await finishAnimations(el);
    await expectNothingLeft(el);
    await expectTidyTable(el);
  });

  const ENDINGS = {
    'a click': (el) => mouse.click(pointOn(el, 0.02, 0.9)),
    'a key': (el) => (el.focus(), keys.press('x')),
    'a new deal': (el) => el.newGame(),
    'being taken off the page': (el) => el.parentNode.append(el),
    'a new size': (el) => (el.style.width = '450px'),
  };

  for (const [name, end] of Object.entries(ENDINGS)) {
    it(`stops on ${name}`, async () => {
      const el = await celebrate();
      await nextFrame();
      await end(el);
      await expectNothingLeft(el);
      await expectTidyTable(el);
    });
  }
});
