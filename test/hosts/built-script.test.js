import { expect } from '@open-wc/testing';
import { SCRIPT } from '../support/host-page.js';
import { mouse, skipInputTime } from '../support/input.js';
import { part } from './screen.js';
import { expectTrueTable, openSite, plain, play, script, tag, until, WIN } from './site.js';

describe('the built script', () => {
  it('is played to a win with the mouse, and the page can verify it', async function () {
    this.timeout(120_000);
    const site = await openSite(tag(`seed="${WIN.seed}" draw="${WIN.rules.draw}"`));
    const { element } = site;
    for (const move of WIN.moves)
      if (!element.canFinish && !site.heard('win').length) await play(element, move);
    const { record, score } = await until(() => site.heard('win')[0]);
    const verdict = site.window.Klondike.verify(record, { seed: WIN.seed, ...WIN.rules });
    expect(plain(verdict)).to.include({ status: 'won', score });
    expect(site.heard('tick')[0]).to.have.all.keys(
      'id seed rules status score moveCount elapsedMs'.split(' '),
    );
    await expectTrueTable(element);

    // The sheet ignores clicks until the player has paused.
    skipInputTime(1000);
    await mouse.click(part(element, 'dialog').querySelector('[part~="button-new"]'));
    await until(() => element.game.status === 'playing');
  });
});

describe('a locale script', () => {
  const GERMAN = '/dist/locales/de.min.js';
  const ORDERS = { before: [GERMAN, SCRIPT], after: [SCRIPT, GERMAN] };

  for (const [order, sources] of Object.entries(ORDERS)) {
    it(`${order} the main one gives its language, plural forms included`, async () => {
      const scripts = sources.map((source) => script(source)).join('');
      const { element } = await openSite(`<div lang="de-AT">${tag()}</div>`, { script: scripts });
      const labels = [...element.shadowRoot.querySelectorAll('[aria-label]')].map((node) => node.ariaLabel);
      expect(part(element, 'button-new').textContent).to.include('Neues Spiel');
      expect(labels.join())
        .to.match(/1 [a-z ]*Karte\b/)
        .and.match(/6 [a-z ]*Karten/)
        .and.not.match(/card|column|\{/);
    });
  }

  it('that comes during the game changes the language and keeps the game', async () => {
    const site = await openSite(tag('seed="1" lang="de"'));
    site.element.playMove('d');
    expect(part(site.element, 'button-new').textContent).to.include('New game');
    await site.addScript(GERMAN);
    await until(() => part(site.element, 'button-new').textContent.includes('Neues Spiel'));
    expect(site.element.game.moveCount).to.equal(1);
  });
});
