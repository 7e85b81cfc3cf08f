import { expect } from '@open-wc/testing';
import { part } from '../../hosts/screen.js';
import { atRest, until } from '../../hosts/site.js';
import { keys, mouse, pointOn } from '../../support/input.js';
import { openGame, OTHERS } from './site.js';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const { modules } = await (await fetch('/custom-elements.json')).json();

const spoken = (element) => element.shadowRoot.querySelector('[aria-live]').textContent;

async function expectNoViolation({ site, element }) {
  if (!site.window.axe) await site.addScript('/node_modules/axe-core/axe.min.js');
  await atRest(element);
  const options = {
    runOnly: site.window.Array.from(WCAG_22_AA),
    resultTypes: ['violations'],
    preload: false,
  };
  const { violations } = await site.window.axe.run(element, options);
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`));
  expect([...found]).to.eql([]);
}

async function halfPlayed({ name, win }) {
  const opened = await openGame(name, `seed="${win.seed}" auto-move="off"`);
  for (const move of win.moves.slice(0, win.moves.length / 2)) opened.element.playMove(move);
  await atRest(opened.element);
  return opened;
}

for (const game of OTHERS) {
  describe(`<${game.name}-game>`, function () {
    this.timeout(60_000);

    it('shows and says a hint, and has no axe violation there or in its own dialogs', async () => {
      const opened = await halfPlayed(game);
      const { site, element } = opened;
      await mouse.click(part(element, 'button-hint'));
      await until(() => site.heard('hint', game.name).length && part(element, 'message') && spoken(element));
      await expectNoViolation(opened);
      for (const dialog of ['help', 'settings']) {
        element.showDialog(dialog);
        await expectNoViolation(opened);
        expect(part(element, 'dialog').textContent).not.to.match(/[{}]|undefined/);
      }
    });

    it('has the attributes and the parts of its manifest', async () => {
      const { element } = await halfPlayed(game);
      const { attributes, cssParts } = modules
        .flatMap(({ declarations }) => declarations)
        .find(({ tagName }) => tagName === element.localName);
      const parts = [...element.shadowRoot.querySelectorAll('[part]')].flatMap((node) => [...node.part]);
      expect(cssParts.map(({ name }) => name)).to.include.members(parts);
      const spellings = attributes.flatMap(({ name }) => [name, name.replaceAll('-', '')]);
      expect([...new Set(spellings)]).to.have.members([...element.constructor.observedAttributes]);
    });
  });
}

describe('a refusal that the cards do not make plain', () => {
  const message = (element) => until(() => part(element, 'message')?.textContent.trim());

  it('says how many cards FreeCell can move, and why', async () => {
    const { element } = await openGame(
      'freecell',
      'seed="617" cells="1" auto-move="off" setup-moves="t5t8 t4c1"',
    );
    const [run, target] = [part(element, 'card-qh'), part(element, 'card-ks')];
    await mouse.drag(pointOn(run, 0.5, 0.08), pointOn(target, 0.5, 0.08));
    expect(await message(element)).to.match(/^You can only move 1 card there, not 2/);
  });

  it("says why Spider's stock cannot deal", async () => {
    const { name, win, variant } = OTHERS.find((game) => game.name === 'spider');
    const { element } = await openGame(name, `seed="${win.seed}"`);
    const isHeldUp = (game) => game.position.stock.length && !game.legalMoves().includes('d');
    for (const move of win.moves) if (!isHeldUp(element.game)) element.playMove(move);
    expect(variant.movesFrom(element.game, { pile: 's' })).to.eql([]);
    await atRest(element);
    element.focus();
    await keys.press('d');
    expect(await message(element)).to.include('Fill every empty column');
  });
});
