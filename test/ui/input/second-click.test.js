import { expect } from '@open-wc/testing';
import { can, mouse, pointOn, skipInputTime, touch } from '../../support/input.js';
import { draws, EASY, EASY_WIN, OPEN, WHOLE_STOCK } from '../deals.js';
import {
  buttonsIn,
  card,
  dialog,
  eventually,
  expectMoves,
  finishAnimations,
  labelOf,
  mount,
  mountAfter,
  movesOf,
  open,
  part,
  pile,
  textOf,
} from '../page.js';
import '../plain-paint.js';

const TWICE = {
  click: (point) => mouse.doubleClick(point),
  tap: (point) => (touch.tap(point), touch.tap(point)),
};

/** Makes a node lie on a point, as it would on some screen. */
function moveOnto(node, { x, y }) {
  const middle = pointOn(node);
  node.style.translate = `${x - middle.x}px ${y - middle.y}px`;
}

for (const [gesture, twice] of Object.entries(TWICE)) {
  describe(`the second half of a double ${gesture}`, () => {
    before(function () {
      if (gesture === 'tap' && !can.touch) this.skip();
    });

    it('does not play the card under Resume', async () => {
      const el = await mountAfter('d', { deal: OPEN });
      const point = pointOn(card(el, 'AS'));
      el.pause();
      await finishAnimations(el);
      moveOnto(el.shadowRoot.querySelector('.cover button'), point);
      await twice(point);
      await eventually(() => expect(el.paused).to.be.false);
      expect(movesOf(el)).to.equal('d');
    });

    it('does not play the card under a backdrop', async () => {
      const el = await mount({ deal: OPEN });
      await open(el, 'help');
      await twice(pointOn(card(el, '8S')));
      await eventually(() => expect(dialog(el)).not.to.exist);
      expect(movesOf(el)).to.equal('');
    });

    it('does not press Undo on the sheet that the first half brought', async () => {
      const el = await mountAfter(draws(23), { deal: EASY, passes: 1, hints: 'off' });
      const point = pointOn(pile(el, 's'));
      el.addEventListener('klondike-lose', async () => {
        await finishAnimations(el);
        const undo = buttonsIn(dialog(el)).find((button) => labelOf(button) === 'Undo');
        const [from, to] = [pointOn(undo), pointOn(dialog(el))];
        moveOnto(dialog(el), { x: point.x + to.x - from.x, y: point.y + to.y - from.y });
      });
      await twice(point);
      await expectMoves(el, WHOLE_STOCK.join(' '));
      expect(textOf(el.shadowRoot.elementFromPoint(point.x, point.y).closest('button'))).to.equal('Undo');
    });

    it('does not call off the celebration', async () => {
      const style = '--klondike-move-duration: 200ms';
      const el = await mountAfter(EASY_WIN.slice(0, -1), { deal: EASY, 'auto-move': 'off', style });
      await finishAnimations(el);
      await twice(pointOn(card(el, 'KS')));
      await eventually(() => expect(el.shadowRoot.querySelector('[data-leaping]')).to.exist);
    });

    it('still presses a button that stays what it was', async () => {
      const el = await mountAfter('d d d', { deal: OPEN });
      await twice(pointOn(part(el, 'button-undo')));
      await expectMoves(el, 'd');
    });
  });
}

it('a click that comes with no press, as some screen readers send it, is no second half', async () => {
  const el = await mount({ deal: OPEN });
  await mouse.click(pile(el, 's'));
  await open(el, 'help');
  skipInputTime(1100);
  part(el, 'button-close').dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
  await eventually(() => expect(dialog(el)).not.to.exist);
});
