import { expect } from '@open-wc/testing';
import { course } from '../../../src/games/klondike/course.js';
import { can, keys, mouse, nextFrame, skipDoubleClickTime, touch } from '../../support/input.js';
import {
  dialog,
  eventually,
  focused,
  grip,
  marked,
  mountAfter,
  open,
  part,
  pile,
  press,
  spoken,
  story,
  textOf,
} from '../page.js';
import '../plain-paint.js';
import { expectTidyTable } from '../table-view.js';

const STEPS = 12;

const says = (el, text) => eventually(() => expect(textOf(dialog(el))).to.contain(text));

describe('the tutorial', () => {
  it('is offered in Help, is taken by keys alone, and gives the own game back', async () => {
    const el = await mountAfter('d', { seed: 1, draw: 3 });
    const before = story(el);
    await open(el, 'help');
    await press(el, 'Learn to play');
    await eventually(() => expect(focused(el)).to.equal('ace of spades, column 5'));
    expect(spoken(el)).to.match(/^You win by .* Press Enter to play the move\.$/);
    for (let step = 1; step <= STEPS; step++) {
      await says(el, `Step ${step} of ${STEPS}`);
      await keys.press('Enter');
    }
    await eventually(() => expect(focused(el)).to.equal('Start playing'));
    await keys.press('Enter');
    await expectTidyTable(el);
    expect([story(el), dialog(el)]).to.eql([before, undefined]);
  });

  it('takes a double click as one move, and drags, and says what is wrong with any other move', async () => {
    const device = can.touch ? touch : mouse;
    const tap = device.tap ?? device.click;
    const el = await mountAfter('d', { seed: 1 });
    await open(el, 'tutorial');
    await expectTidyTable({ shadowRoot: el.shadowRoot, game: course.start() });
    await nextFrame();
    await nextFrame();
    await tap(grip(el, 'KC'));
    await eventually(() =>
      expect(textOf(part(el, 'message'))).to.equal('The king of clubs has nowhere to go.'),
    );
    await tap(pile(el, 's'));
    await eventually(() => expect(textOf(part(el, 'message'))).to.contain('play the highlighted card'));
    await mouse.doubleClick(grip(el, 'AS'));
    await says(el, 'Step 2');
    skipDoubleClickTime();
    await device.drag(grip(el, '2S'), part(el, 'pile-fh'));
    await says(el, 'Step 3');
    expect([marked(el, 'hinted'), marked(el, 'target'), el.game.moveCount]).to.eql([['8C'], ['t1'], 1]);
  });
});
