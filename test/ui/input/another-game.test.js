import { expect, fixtureSync } from '@open-wc/testing';
import { SolitaireElement } from '../../../src/ui/element.js';
import { DEAL, pairs, WIN } from '../../games/pairs/variant.js';
import { keys, mouse, pointOn } from '../../support/input.js';
import { eventually, expectMoves, focused, open, part, parts, pile, spoken, textOf } from '../page.js';

customElements.define('pairs-game', SolitaireElement.forGame(pairs));

async function mount() {
  const style = '--pairs-move-duration: 0s; --pairs-table-background: navy; height: 560px';
  const el = fixtureSync(`<pairs-game deal="${DEAL}" style="${style}"></pairs-game>`);
  await el.updateComplete;
  return el;
}

const gripOn = (el, place) => pointOn(pile(el, place), 0.5, 0.2);

describe('a game that is not Klondike', () => {
  it('is won by mouse, under its own events and custom properties', async () => {
    const el = await mount();
    const wins = [];
    el.addEventListener('pairs-win', ({ detail }) => wins.push(detail.score));
    expect(getComputedStyle(part(el, 'table')).backgroundColor).to.equal('rgb(0, 0, 128)');
    for (const [count, move] of WIN.entries()) {
      await mouse.drag(...move.match(/p\d+/g).map((place) => gripOn(el, place)));
      await expectMoves(el, WIN.slice(0, count + 1).join(' '));
    }
    expect(wins).to.deep.equal([10]);
  });

  it('lights the hinted one of two like cards, and is played by keys', async () => {
    const el = await mount();
    await el.hint();
    await el.updateComplete;
    expect([parts(el, 'hinted').length, parts(el, 'pile-p10 target').length]).to.deep.equal([1, 1]);
    el.focus();
    await keys.press('0', 'Space', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    expect(focused(el)).to.equal('ace of spades, place 7');
    await keys.press('Space');
    await expectMoves(el, 'p7p10');
    expect(spoken(el)).to.equal('A pair has left.');
    expect(textOf(await open(el, 'help')))
      .to.contain('Match them all.')
      .and.not.to.contain('Draw');
  });

  it('keeps the lower rows on top when a new deal brings cards back', async () => {
    const el = await mount();
    for (const move of WIN) el.playMove(move);
    await el.updateComplete;
    el.load({ ...el.toRecord(), id: 'again', moves: WIN.slice(0, 1) });
    await el.updateComplete;
    el.playMove('p7p10');
    el.playMove('p4p5');
    await el.updateComplete;
    el.restart();
    await el.updateComplete;
    const depthAt = (place) =>
      Number(pile(el, place).closest('[role=group]').querySelector('[part~=card]').parentNode.style.zIndex);
    await eventually(() => {
      for (const [upper, lower] of [
        ['p1', 'p2'],
        ['p3', 'p5'],
        ['p4', 'p7'],
        ['p6', 'p10'],
      ]) {
        expect(depthAt(lower), lower).to.be.above(depthAt(upper));
      }
    });
  });
});
