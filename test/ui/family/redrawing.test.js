// The board redraws only the piles that have changed. Nothing stale may be left in the others.
import { expect } from '@open-wc/testing';
import { part } from '../../hosts/screen.js';
import { atRest, until } from '../../hosts/site.js';
import { keys } from '../../support/input.js';
import { openGame, OTHERS } from './site.js';

/** Depth and the tab stop depend on the way that a position was reached. */
const isOfThePast = (name) => name === 'style' || name === 'tabindex';

function lookOf({ shadowRoot }) {
  const board = shadowRoot.querySelector('.board');
  const origin = board.getBoundingClientRect();
  return [...board.querySelectorAll('.group, .group div')].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const attributes = node.getAttributeNames().filter((name) => !isOfThePast(name));
    return [
      ...attributes.sort().map((name) => `${name}=${node.getAttribute(name)}`),
      ...[x - origin.x, y - origin.y, width, height].map(Math.round),
      node.textContent,
    ].join(' ');
  });
}

async function expectAsIfNew(element) {
  const fresh = element.cloneNode();
  fresh.strings = element.strings;
  element.after(fresh);
  fresh.load(element.toRecord());
  await Promise.all([element, fresh].map(atRest));
  expect(lookOf(element)).to.eql(lookOf(fresh));
  expect(element.shadowRoot.querySelectorAll('.board [tabindex="0"]')).to.have.lengthOf(1);
  fresh.remove();
}

const SIZE = 'style="position:absolute;width:700px;height:500px"';

for (const { name, win } of OTHERS) {
  describe(`<${name}-game>`, function () {
    this.timeout(60_000);

    it('looks as if newly drawn after moves, hints, a card put back, undo and changed options', async () => {
      const { element } = await openGame(name, `seed="${win.seed}" auto-move="off" ${SIZE}`);
      const changes = [
        async () => element.playMove((await element.hint()).move),
        async () => {
          element.shadowRoot.querySelector('.group:not(.stock) .movable').click();
          element.focus();
          await keys.press('ArrowRight', 'Escape');
        },
        () => element.undo(),
        () => element.setAttribute('card-face', 'large'),
        () => (element.strings = { 'label.empty': 'Nothing in {pile}', 'label.card': '{card}!' }),
        () => element.setAttribute('readonly', ''),
      ];
      for (const move of win.moves.slice(0, 12)) {
        element.playMove(move);
        await element.updateComplete;
      }
      for (const change of changes) {
        await change();
        await expectAsIfNew(element);
      }
    });
  });
}

it("keeps the table's sizes from the drawings, whose paths would all be restyled by a resize", async () => {
  const { element } = await openGame('freecell', `seed="1" card-face="classic" ${SIZE}`);
  const inherited = () => {
    const styles = getComputedStyle(part(element, 'art').lastElementChild);
    const properties = [...styles].filter((property) => property.startsWith('--')).sort();
    return properties.map((property) => `${property}: ${styles.getPropertyValue(property)}`).join('\n');
  };
  const [before, { offsetWidth }] = [inherited(), part(element, 'card')];
  element.style.width = '500px';
  await until(() => part(element, 'card').offsetWidth < offsetWidth);
  expect(before).to.include('--_gold');
  expect(inherited()).to.equal(before);
});
