import { expect } from '@open-wc/testing';
import { can, emulateMedia, keys, mouse, nextFrame, pointOn } from '../../support/input.js';
import { EASY, EASY_TO_KINGS, EASY_WIN, OPEN, WHOLE_STOCK } from '../deals.js';
import {
  card,
  change,
  choose,
  eventually,
  expectMoves,
  finishAnimations,
  mount,
  mountAfter,
  movesOf,
  parts,
  pile,
  play,
  replace,
} from '../page.js';
import { boxOf, expectTidyTable } from '../table-view.js';

/** So slow that a test sees every card still on its way. */
const SLOW = { deal: OPEN, style: '--klondike-move-duration: 60s' };
const BEFORE_THE_WIN = EASY_WIN.slice(0, -1);

const running = (el) => el.shadowRoot.getAnimations().filter(({ playState }) => playState === 'running');

const flightOf = (el, node) => running(el).find(({ effect }) => effect.target.contains(node));

const cardsInMotion = (el) => parts(el, 'card').filter((node) => flightOf(el, node));

const durationOf = (animation) => animation.effect.getComputedTiming().duration;

async function mountAtRest(moves, attributes) {
  const el = await mountAfter(moves, { ...SLOW, ...attributes });
  await finishAnimations(el);
  return el;
}

function expectOnlyTransformAndOpacity(el) {
  const TIMING = ['offset', 'computedOffset', 'easing', 'composite'];
  const properties = running(el).flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
  expect(properties).not.to.be.empty;
  expect([...TIMING, 'transform', 'opacity']).to.include.members([...new Set(properties)]);
}

describe('motion', () => {
  it('deals the columns out from the stock', async () => {
    const el = await mount(SLOW);
    expect(cardsInMotion(el).length).to.be.at.least(28);
    expect(pointOn(card(el, 'KH')).x).to.be.closeTo(pointOn(pile(el, 's')).x, 2);
    expectOnlyTransformAndOpacity(el);
    await finishAnimations(el);
    await expectTidyTable(el);
  });

  it('takes a card from where it was, in --klondike-move-duration, and turns up the next', async () => {
    const el = await mountAtRest([]);
    const start = boxOf(card(el, 'AS'));
    await play(el, 't4fS');
    expect(boxOf(card(el, 'AS')).left).to.be.closeTo(start.left, start.width / 2);
    expect(durationOf(flightOf(el, card(el, 'AS')))).to.equal(60_000);
    expect(cardsInMotion(el)).to.have.members([card(el, 'AS'), card(el, 'AD')]);
    expectOnlyTransformAndOpacity(el);
  });

  it('shows undo and the turning of the waste', async () => {
    const el = await mountAtRest([...WHOLE_STOCK, 't1t2']);
    el.undo();
    await el.updateComplete;
    expect(cardsInMotion(el)).to.deep.equal([card(el, '8S')]);
    await finishAnimations(el);
    await play(el, 'r');
    expect(cardsInMotion(el)).to.have.length(24);
  });

  it('shows the automatic finish card by card', async () => {
    const el = await mount({ deal: EASY, style: '--klondike-move-duration: 200ms' });
    const flown = [];
    el.addEventListener('klondike-move', async ({ detail }) => {
      await el.updateComplete;
      if (detail.auto) flown.push(!!flightOf(el, card(el, detail.cards[0])));
    });
    await play(el, EASY_TO_KINGS);
    await eventually(() => expect(flown).to.deep.equal([true, true, true, true]));
  });

  it('glides a missed drop back, with a shadow while it is lifted', async () => {
    const el = await mountAtRest([]);
    const shadow = () => getComputedStyle(card(el, '8S')).boxShadow;
    const resting = shadow();
    mouse.down(card(el, '8S'));
    await mouse.move(card(el, '5C'), { steps: 2 });
    await eventually(() => expect(shadow()).not.to.equal(resting));
    await mouse.up();
    await eventually(() => expect(cardsInMotion(el)).to.deep.equal([card(el, '8S')]));
    expect(boxOf(card(el, '8S')).left).to.be.above(boxOf(pile(el, 't4')).left);
  });

  it('shakes a card with nowhere to go', async () => {
    const el = await mountAtRest([]);
    await mouse.click(card(el, '5C'));
    await eventually(() => expect(cardsInMotion(el)).to.deep.equal([card(el, '5C')]));
    expect(movesOf(el)).to.equal('');
  });

  it('never makes input wait, even for the deal', async () => {
    const el = await mount(SLOW);
    mouse.click(pointOn(pile(el, 't1')));
    mouse.click(pile(el, 's'));
    await keys.press('w', 'Enter');
    await expectMoves(el, 't1t2 d wt2');
    await finishAnimations(el);
    await expectTidyTable(el);
  });

  it('follows the player’s speed', async () => {
    const el = await mountAtRest([]);
    const durations = {};
    for (const speed of ['slow', 'fast', 'off']) {
      await choose(el, { speed });
      await play(el, 'd');
      durations[speed] = Math.max(0, ...running(el).map(durationOf));
      await finishAnimations(el);
    }
    expect(durations.slow).to.be.above(60_000);
    expect(durations.fast).to.be.within(1, 59_000);
    expect(durations.off).to.equal(0);
  });
});

describe('the celebration', () => {
  async function celebrate() {
    const el = await mountAtRest(BEFORE_THE_WIN, { deal: EASY, ui: 'none', 'auto-move': 'off' });
    await change(el, { style: '--klondike-move-duration: 1ms; width: 500px; height: 400px; margin: 50px' });
    await eventually(() => expect(boxOf(pile(el, 't7')).right).to.be.below(550));
    await play(el, EASY_WIN.at(-1));
    await eventually(() => expect(cardsInMotion(el)).to.have.length(52));
    return el;
  }

  it('stays inside the element, and ends by itself with the cards at home', async () => {
    const el = await celebrate();
    expectOnlyTransformAndOpacity(el);
    const ends = running(el).map(({ effect }) => effect.getComputedTiming().endTime);
    expect(Math.max(...ends)).to.be.below(15_000);
    for (const animation of running(el)) animation.currentTime = 3000;
    for (let across = 0; across <= 1; across += 0.05) {
      const around = [
        [across, -0.02],
        [across, 1.02],
        [-0.02, across],
        [1.02, across],
      ].map((at) => pointOn(el, ...at));
      for (const { x, y } of around) expect(document.elementFromPoint(x, y)).not.to.equal(el);
    }
    await finishAnimations(el);
    await expectTidyTable(el);
  });

  const ENDINGS = {
    'a click': (el) => mouse.click(pointOn(el, 0.02, 0.9)),
    'a key': (el) => (el.focus(), keys.press('x')),
    'a new deal': (el) => el.newGame(),
  };

  for (const [name, end] of Object.entries(ENDINGS)) {
    it(`stops on ${name}`, async () => {
      const el = await celebrate();
      for (const animation of running(el)) animation.playbackRate = 0.01;
      const show = running(el).filter((animation) => durationOf(animation) > 1000);
      await end(el);
      await eventually(() => expect(running(el).filter((animation) => show.includes(animation))).to.be.empty);
      await expectTidyTable(el);
    });
  }
});

describe('reduced motion', () => {
  it('turns it all off, whatever duration the page asks for', async function () {
    if (!can.emulateMedia) this.skip();
    await emulateMedia({ reducedMotion: 'reduce' });
    const el = await mount({ ...SLOW, deal: EASY });
    const steps = [
      () => {},
      () => el.hint(),
      () => mouse.click(card(el, 'KH')),
      () => play(el, EASY_TO_KINGS),
      () => eventually(() => expect(el.game.status).to.equal('won')),
      () => el.showDialog('help'),
    ];
    for (const step of steps) {
      await step();
      await nextFrame();
      expect(running(el), String(step)).to.be.empty;
    }
  });
});

describe('sound', () => {
  it('is off until it is asked for', async () => {
    let opened = 0;
    const counting = { construct: (Real, given) => (opened++, new Real(...given)) };
    replace(globalThis, 'AudioContext', new Proxy(AudioContext, counting));
    const el = await mount({ deal: OPEN });
    await mouse.click(pile(el, 's'));
    await expectMoves(el, 'd');
    expect(opened).to.equal(0);
    await change(el, { sound: '' });
    await mouse.click(pile(el, 's'));
    await expectMoves(el, 'd d');
    expect(opened).to.equal(1);
  });

  it('is a note for each column in a deal, and one for a draw', async () => {
    let notes = 0;
    const counting = { construct: (Real, given) => (notes++, new Real(...given)) };
    replace(globalThis, 'OscillatorNode', new Proxy(OscillatorNode, counting));
    const el = await mount({ deal: OPEN, sound: '' });
    await mouse.click(pile(el, 's'));
    await expectMoves(el, 'd');
    expect(notes).to.equal(1);
    el.restart();
    expect(notes).to.equal(8);
  });
});
