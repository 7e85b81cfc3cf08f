import { expect } from '@open-wc/testing';
import 'axe-core/axe.min.js';
import { keys } from '../support/input.js';
import { OPEN, THROWN, THROWN_MOVES } from './deals.js';
import {
  change,
  eventually,
  finishAnimations,
  mount,
  mountAfter,
  mountLost,
  mountWon,
  open,
  openTab,
  openChooser,
  part,
  press,
} from './page.js';

const THEMES = ['felt', 'light', 'dark', 'contrast'];
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function expectNoViolation(el, runOnly, message) {
  await finishAnimations(el);
  const { violations, passes } = await globalThis.axe.run(el, {
    runOnly,
    resultTypes: ['violations'],
    preload: false,
  });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
  );
  expect(found, message).to.deep.equal([]);
  return passes;
}

async function withPanel(name) {
  const el = await mountWon({ 'url-param': 'deal' });
  await open(el, name);
  return el;
}

const followedBy = async (mounting, act) => {
  const el = await mounting;
  await act(el);
  return el;
};

const SCENES = {
  'a game with a hint': () => followedBy(mountAfter('d t1t2', { deal: OPEN, draw: 3 }), (el) => el.hint()),
  'a pause': () => followedBy(mountAfter('d'), (el) => el.pause()),
  'a phone with More open': () => followedBy(mount({ style: 'width: 360px' }), (el) => press(el, 'More')),
  'a bad deal': () => mount({ deal: 'AS' }),
  'the win': () => mountWon(),
  'no moves left': () =>
    followedBy(mountLost(), (el) => eventually(() => expect(part(el, 'button-rewind')).to.exist)),
  'a missed goal': () => mountAfter('d', { 'max-moves': 1 }),
  'the choice of a deal': () => followedBy(mount({ seed: 1 }), openChooser),
  settings: () => withPanel('settings'),
  'the appearance settings': () => followedBy(mount(), (el) => openTab(el, 'settings', 'Appearance')),
  'the rule settings': () => followedBy(mount(), (el) => openTab(el, 'settings', 'Rules')),
  'the controls in Help': () => followedBy(mount(), (el) => openTab(el, 'help', 'Controls')),
  statistics: () => withPanel('stats'),
  help: () => withPanel('help'),
  'the grades': () => followedBy(mount({ difficulty: 'easy' }), (el) => press(el, 'New game')),
  calendar: () => followedBy(mountWon({ day: '2025-03-10' }), (el) => open(el, 'calendar')),
  review: () =>
    followedBy(mountAfter(THROWN_MOVES, THROWN), (el) =>
      open(el, 'review').then(() => press(el, 'Go to that move')),
    ),
  tutorial: () => withPanel('tutorial'),
  share: () => withPanel('share'),
};

describe('axe, for WCAG 2.2 AA', function () {
  this.timeout(60_000);

  for (const [name, stage] of Object.entries(SCENES)) {
    it(`finds nothing in ${name}, in any theme`, async () => {
      const el = await stage();
      expect(await expectNoViolation(el, WCAG_22_AA), 'rules that applied').not.to.be.empty;
      // A theme changes only colours.
      for (const theme of THEMES.slice(1)) {
        await change(el, { theme });
        await expectNoViolation(el, ['color-contrast'], theme);
      }
    });
  }

  it('finds nothing while a card is held', async () => {
    const el = await mount({ deal: OPEN });
    el.focus();
    await keys.press('1', 'Space');
    await eventually(() => expect(part(el, 'selected')).to.exist);
    await expectNoViolation(el, WCAG_22_AA);
  });
});
