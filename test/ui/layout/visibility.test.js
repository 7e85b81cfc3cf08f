import { expect, fixtureSync } from '@open-wc/testing';
import { expectRunning, mountAfter, movesOf } from '../page.js';

describe('the clock', () => {
  const HIDINGS = {
    hidden: (el, parent, isHidden) => (el.hidden = isHidden),
    'in a closed details': (el, parent, isHidden) => (parent.open = !isHidden),
    'off the page': (el, parent, isHidden) => (isHidden ? el.remove() : parent.append(el)),
  };

  for (const [name, hide] of Object.entries(HIDINGS)) {
    it(`stops while the element is ${name}`, async () => {
      const parent = fixtureSync('<details open></details>');
      const el = await mountAfter('d', {}, { parent });
      for (const isHidden of [true, false]) {
        hide(el, parent, isHidden);
        await expectRunning(el, !isHidden);
      }
      expect(movesOf(el)).to.equal('d');
    });
  }
});
