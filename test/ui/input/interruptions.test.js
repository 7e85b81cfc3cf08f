import { expect } from '@open-wc/testing';
import { keys, mouse, setViewport } from '../../support/input.js';
import { OPEN } from '../deals.js';
import {
  card,
  change,
  eventually,
  expectMoves,
  heard,
  marked,
  mountAfter,
  movesOf,
  nextTask,
} from '../page.js';
import '../plain-paint.js';
import { expectTidyTable } from '../table-view.js';

/** After one draw, the eight of spades is held over a nine that would take it. */
async function midDrag(attributes = {}) {
  const el = await mountAfter('d', { deal: OPEN, ...attributes });
  el.addEventListener('pointerdown', ({ pointerId }) => (el.dataset.pointer = pointerId), { capture: true });
  mouse.down(card(el, '8S'));
  await mouse.move(card(el, '9D'), { steps: 2 });
  await eventually(() => expect(marked(el, 'dragging')).to.deep.equal(['8S']));
  return el;
}

function capturing(el) {
  const nodes = [...el.shadowRoot.querySelectorAll('*')];
  return nodes.find((node) => node.hasPointerCapture(Number(el.dataset.pointer)));
}

async function detachAndReturn(el) {
  const parent = el.parentNode;
  el.remove();
  await nextTask();
  parent.append(el);
}

const cancelPointer = (el) =>
  capturing(el).dispatchEvent(
    new PointerEvent('pointercancel', { pointerId: el.dataset.pointer, bubbles: true, composed: true }),
  );

async function losePointer(el) {
  capturing(el).releasePointerCapture(Number(el.dataset.pointer));
  // The browser tells of the loss with the pointer's next event.
  await mouse.move(card(el, '9H'));
}

/** What happens, and the moves that the game has afterwards. */
const INTERRUPTIONS = {
  Escape: [() => keys.press('Escape'), 'd'],
  'the undo key': [() => keys.press('u'), ''],
  'the draw key': [() => keys.press('d'), 'd d'],
  'undo()': [(el) => el.undo(), ''],
  'restart()': [(el) => el.restart(), ''],
  'a new deal': [(el) => el.newGame({ seed: 1 }), ''],
  'a change of rules': [(el) => change(el, { draw: 3 }), ''],
  'a move by the page': [(el) => el.playMove('t1t2'), 'd t1t2'],
  'a narrower element': [(el) => (el.style.width = '600px'), 'd'],
  'a smaller window': [() => setViewport(700, 560), 'd'],
  readonly: [(el) => change(el, { readonly: '' }), 'd'],
  'a pause': [(el) => el.pause(), 'd'],
  'a dialog': [(el) => el.showDialog('help'), 'd'],
  'removal from the page': [detachAndReturn, 'd'],
  'a cancelled pointer': [cancelPointer, 'd'],
  'a lost pointer': [losePointer, 'd'],
};

describe('in mid-drag', () => {
  for (const [name, [interrupt, moves]] of Object.entries(INTERRUPTIONS)) {
    it(`${name} strands no card, and letting go then plays nothing`, async () => {
      const el = await midDrag();
      await interrupt(el);
      await expectTidyTable(el);
      await mouse.up();
      await expectMoves(el, moves);
      await expectTidyTable(el);
      expect(marked(el, 'target')).to.be.empty;
    });
  }

  it('the next drag works after one that was called off', async () => {
    const el = await midDrag();
    keys.press('Escape');
    await mouse.up();
    await expectTidyTable(el);
    await mouse.drag(card(el, '8S'), card(el, '9H'));
    await expectMoves(el, 'd t1t2');
  });

  it('letting go outside the element puts the card back', async () => {
    const el = await midDrag({ style: 'width: 600px' });
    mouse.move({ x: 750, y: 300 }, { steps: 2 });
    await mouse.up();
    await expectTidyTable(el);
    expect(movesOf(el)).to.equal('d');
  });

  it('the clock and a change of theme leave the card in hand', async () => {
    const el = await midDrag();
    const ticks = heard(el, 'tick').length;
    await change(el, { theme: 'dark' });
    await eventually(() => expect(heard(el, 'tick').length).to.be.above(ticks));
    await mouse.up();
    await expectMoves(el, 'd t1t3');
  });
});
