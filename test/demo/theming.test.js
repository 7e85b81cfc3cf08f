import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { onGame, part, styleOf, tap, useBrowser } from './browser.js';

/** What shows that each restyling took, as `[part, property, pattern, pseudo-element]`. */
const MARKS = {
  seaside: [
    ['table', 'backgroundImage', /beach\.svg/],
    ['face-down', 'backgroundImage', /lighthouse\.svg/],
    ['card-qh', 'backgroundImage', /queen\.svg/],
  ],
  neon: [
    ['card-qh', 'boxShadow', /^rgb\(255, 107, 181\)/],
    ['card-js', 'borderColor', /^rgb\(63, 240, 255\)/],
    ['header', 'backgroundColor', /^rgb\(13, 2, 36\)/],
  ],
  newsprint: [
    ['art', 'display', /^none$/],
    ['card-qh', 'content', /Q.*♥/, '::before'],
    ['card-js', 'content', /^"J"$/, '::after'],
  ],
};

describe('the restylings', () => {
  const open = useBrowser();

  async function openDealt(path) {
    const page = await open(path);
    // This deal shows the queen of hearts, the jack of spades and the ace of diamonds.
    await onGame(page, (game) => game.newGame({ seed: 194 }));
    await onGame(page, () => {});
    return page;
  }

  for (const [name, marks] of Object.entries(MARKS)) {
    it(`${name} restyles a game that still plays`, async () => {
      const page = await openDealt(`themes/${name}.html`);
      for (const [partName, property, pattern, pseudo] of marks) {
        assert.match(await styleOf(page, part(partName), property, pseudo), pattern);
      }
      await tap(page, 'card-ad');
      assert.deepEqual(await onGame(page, ({ game }) => game.position.foundations.D), ['AD']);
    });
  }

  it('seaside hides the drawing of one card alone', async () => {
    const page = await openDealt('themes/seaside.html');
    assert.equal(await styleOf(page, `${part('card-qh')} svg`, 'display'), 'none');
    assert.equal(await styleOf(page, `${part('card-js')} svg`, 'display'), 'block');
  });
});
