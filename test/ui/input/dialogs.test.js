import { expect, fixtureSync } from '@open-wc/testing';
import { keys, mouse, pointOn } from '../../support/input.js';
import { OPEN } from '../deals.js';
import {
  card,
  choose,
  dialog,
  eventually,
  expectMoves,
  focused,
  labelOf,
  mount,
  mountAfter,
  movesOf,
  open,
  openTab,
  part,
  pile,
  press,
  textOf,
} from '../page.js';
import { seenAt } from '../table-view.js';

describe('a dialog that is asked for', () => {
  const CLOSINGS = {
    'its button': (el) => press(el, 'Close'),
    Esc: () => keys.press('Escape'),
    'a click beside it': (el) => mouse.click(pointOn(el, 0.01, 0.5)),
  };

  for (const [name, close] of Object.entries(CLOSINGS)) {
    it(`closes with ${name}, and the game goes on`, async () => {
      const el = await mountAfter('d');
      await press(el, 'Settings');
      expect(labelOf(dialog(el))).to.equal('Settings');
      await close(el);
      await eventually(() => expect(dialog(el)).not.to.exist);
      await mouse.click(pile(el, 's'));
      await expectMoves(el, 'd d');
    });
  }

  it('keeps Tab inside, where Esc still closes it', async () => {
    const el = await mount({}, { parent: fixtureSync('<div><input /></div>') });
    await press(el, 'Statistics');
    const stops = [];
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Shift+Tab', 'Shift+Tab']) {
      await keys.press(key);
      stops.push(focused(el));
    }
    expect(stops).to.eql([
      'Save backup',
      'Restore backup',
      'Reset stats',
      'Close',
      'Save backup',
      'Close',
      'Reset stats',
    ]);
    await keys.press('Escape');
    await eventually(() => expect(dialog(el)).not.to.exist);
  });

  it('from More gives the focus back to More', async () => {
    const el = await mount({ style: 'width: 400px' });
    await press(el, 'More');
    await press(el, 'Help');
    await keys.press('Escape');
    await eventually(() => expect(el.shadowRoot.activeElement).to.equal(part(el, 'button-more')));
  });

  it('keeps clicks from the cards behind it', async () => {
    const el = await mount({ deal: OPEN });
    await open(el, 'help');
    await mouse.click(card(el, '8S'));
    await eventually(() => expect(dialog(el)).not.to.exist);
    expect(movesOf(el)).to.equal('');
    expect(seenAt(el, pointOn(card(el, '8S')))).to.equal('8S');
  });

  it('leaves the rest of the page usable', async () => {
    const parent = fixtureSync('<div><input /></div>');
    await open(await mount({}, { parent }), 'settings');
    await mouse.click(parent.firstChild);
    await eventually(() => expect(document.activeElement.localName).to.equal('input'));
    await keys.type('a');
    await eventually(() => expect(parent.firstChild.value).to.equal('a'));
  });
});

describe('settings', () => {
  const controlOf = (el, name) => dialog(el).querySelector(`[name=${name}]`);

  it('show what is in force, also a number of passes that only the page offers', async () => {
    const el = await mount({ theme: 'dark', draw: 3, passes: 7, 'four-color': '' });
    await open(el, 'settings');
    expect(dialog(el).querySelector('[name=draw]:checked').value).to.equal('3');
    expect(textOf(controlOf(el, 'passes').selectedOptions[0])).to.equal('7');
    const pictures = ['theme', 'fourColor'].map((name) => dialog(el).querySelector(`[name=${name}]:checked`));
    expect(pictures.map(labelOf)).to.deep.equal(['Dark', 'Four colours']);
    expect([controlOf(el, 'showTime').checked, controlOf(el, 'sound').checked]).to.deep.equal([true, false]);
  });

  it('can be changed by mouse and by key, and say when a rule must wait', async () => {
    const el = await mountAfter('d');
    await openTab(el, 'settings', 'Appearance');
    const picture = dialog(el).querySelector('[name=fourColor][value=true]');
    picture.scrollIntoView({ block: 'center' });
    await mouse.click(picture);
    await eventually(() => expect(el.settings.fourColor).to.be.true);
    await press(el, 'Rules');
    controlOf(el, 'scoring').focus();
    await keys.press('v');
    await eventually(() => expect(textOf(dialog(el))).to.contain('with the next deal'));
    expect(el.shadowRoot.activeElement).to.equal(controlOf(el, 'scoring'));
  });

  it('have tabs that are one Tab stop, and that the arrow keys go round', async () => {
    const el = await mount();
    await press(el, 'Settings');
    for (const [key, label] of [
      ['Tab', 'General'],
      ['ArrowLeft', 'Rules'],
      ['ArrowRight', 'General'],
      ['End', 'Rules'],
      ['Home', 'General'],
      ['ArrowRight', 'Play'],
    ]) {
      await keys.press(key);
      await eventually(() =>
        expect([focused(el), textOf(dialog(el).querySelector('[aria-selected=true]'))], key).to.eql([
          label,
          label,
        ]),
      );
    }
    await keys.press('Tab');
    expect(el.shadowRoot.activeElement.name).to.equal('tap');
  });

  it('have one Tab stop for each row of pictures on show, and arrow keys choose in it', async () => {
    const el = await mount({ ui: 'settings', theme: 'light', style: '--klondike-table-background: ivory' });
    await press(el, 'Settings');
    await keys.press('Tab', 'End');
    const stops = [];
    for (const key of ['Tab', 'Tab', 'ArrowRight', 'Shift+Tab']) {
      await keys.press(key);
      stops.push(focused(el));
    }
    expect(stops).to.eql(['Light', 'Star', 'Lattice', 'Light']);
    expect(el.settings.cardBack).to.equal('lattice');
  });

  it('tell the rules of the game on the table from those of the next, also after Restart', async () => {
    const el = await mountAfter('d');
    await choose(el, { draw: 3 });
    el.restart();
    expect(textOf(await openTab(el, 'settings', 'Rules'))).to.contain('Current game: Draw 1');
    await el.newGame();
    expect(textOf(await openTab(el, 'settings', 'Rules'))).not.to.contain('Current game');
  });
});

describe('the pause cover', () => {
  for (const key of ['Space', 'Enter', 'Escape']) {
    it(`lifts on ${key}, and the keys play again`, async () => {
      const el = await mountAfter('d');
      await press(el, 'Pause');
      await keys.press(key);
      await eventually(() => expect(el.paused).to.be.false);
      await keys.press('d');
      await expectMoves(el, 'd d');
    });
  }
});

describe('a double click on Reset', () => {
  for (const [how, clickTwice] of Object.entries({
    'that the browser counts': (point) => mouse.doubleClick(point),
    'that slips too far to be counted': ({ x, y }) => (mouse.click({ x, y }), mouse.click({ x, y: y - 8 })),
  })) {
    it(`${how} only asks, wherever on the button it is`, async () => {
      const el = await mountAfter('d', { seed: 1 });
      for (const across of [0.1, 0.9]) {
        const reset = (await open(el, 'stats')).querySelector('.reset button');
        await clickTwice(pointOn(reset, across, 0.9));
        await el.updateComplete;
        expect(el.stats.played).to.equal(1);
        expect(textOf(dialog(el))).to.contain('Erase all your statistics');
      }
    });
  }
});
