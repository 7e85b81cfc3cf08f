import { expect } from '@open-wc/testing';
import { part } from '../../hosts/screen.js';
import { plain, until } from '../../hosts/site.js';
import { can, engine, keys } from '../../support/input.js';
import { byKeys, byMouse, byTouch, isSample, openGame, OTHERS, playBy } from './site.js';

const PHONE = { width: 360, height: 600 };

for (const { name, global, variant, win } of OTHERS) {
  describe(`the built script of ${name}`, function () {
    this.timeout(120_000);

    async function expectWinBy(hand, attributes, size) {
      const { site, element } = await openGame(
        name,
        `seed="${win.seed}" auto-move="off" ${attributes}`,
        size,
      );
      if (hand === byKeys) {
        site.window.focus();
        await keys.press('Tab');
        element.focus();
      }
      // test/games/family checks what a pointer hits all through a game. Nothing else checks what keys reach,
      // which is the same in every engine.
      const playsAll = hand === byKeys && engine === 'chromium';
      await playBy(hand, element, variant, win.moves, playsAll ? () => true : isSample);
      const [{ record, score }] = await until(
        () => site.heard('win', name).length && site.heard('win', name),
      );
      expect(plain(site.window[global].verify(record, { seed: win.seed }))).to.include({
        status: 'won',
        score,
      });
      await until(() => part(element, 'dialog')?.querySelector('[part~="button-new"]'));
    }

    it('is won by mouse', () => expectWinBy(byMouse, ''));

    it('is won by touch, on a phone', function () {
      if (!can.touch) this.skip();
      return expectWinBy(byTouch, `style="height: 100vh" ${variant.isQuick ? '' : 'tap="select"'}`, PHONE);
    });

    it('is won by keys', () => expectWinBy(byKeys, ''));
  });
}
