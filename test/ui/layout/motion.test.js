import { expect } from '@open-wc/testing';
import { can, emulateMedia, keys, mouse, nextFrame, pointOn } from '../../support/input.js';
import { EASY, EASY_TO_KINGS, OPEN, WHOLE_STOCK } from '../deals.js';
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
  nameOf,
  parts,
  pile,
  play,
  replace,
} from '../page.js';
import { boxOf, expectTidyTable } from '../table-view.js';

/** So slow that a test sees every card still on its way. */
const SLOW = { deal: OPEN, style: '--klondike-move-duration: 60s' };

const running = (el) => el.shadowRoot.getAnimations().filter(({ playState }) => playState === 'running');

const flightOf = (el, node) => running(el).find(({ effect }) => effect.target.contains(node));

const isOldSide = (node) => !!node.closest('.old-side');

const cardsInMotion = (el) => parts(el, 'card').filter((node) => !isOldSide(node) && flightOf(el, node));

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

describe('a card that turns over', () => {
  /** The side on top, and how much of its width shows, at a share of the flight. */
  function sideAt(el, holder, share) {
    for (const animation of el.shadowRoot.getAnimations()) animation.currentTime = share * 60_000;
    const sides = [...holder.querySelectorAll('[part~=card]')];
    const side = sides.findLast((node) => getComputedStyle(node.parentNode).opacity === '1');
    return [nameOf(side), Math.round((boxOf(side).width / boxOf(pile(el, 's')).width) * 10)].join(' ');
  }

  it('narrows on its old side and opens on its new one, both ways', async () => {
    const el = await mountAtRest([]);
    await play(el, 't4fS');
    const holder = card(el, 'AD').parentNode;
    const watch = () => [0, 0.49, 0.51, 0.99].map((share) => sideAt(el, holder, share));
    expect(watch()).to.deep.equal(['## 10', '## 0', 'AD 0', 'AD 10']);
    el.undo();
    await el.updateComplete;
    expect(watch()).to.deep.equal(['AD 10', 'AD 0', '## 0', '## 10']);
  });

  it('keeps nothing of its old side, however fast the play', async () => {
    const el = await mountAtRest([]);
    for (const step of ['d', 'undo', 'd', 'undo']) {
      await (step === 'undo' ? el.undo() : el.playMove(step));
      await el.updateComplete;
      expect(parts(el, 'card')).to.have.length(53);
    }
    await finishAnimations(el);
    await eventually(() => expect(parts(el, 'card')).to.have.length(52));
    expect(el.shadowRoot.innerHTML).not.to.contain('card-7h');
  });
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
