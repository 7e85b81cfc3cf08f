import { expect } from '@open-wc/testing';
import { keys, mouse, skipDoubleClickTime } from '../support/input.js';
import { EASY, EASY_WIN, fetchData, OPEN } from './deals.js';
import {
  buttonsIn,
  choose,
  dialog,
  eventually,
  figuresIn,
  finishAnimations,
  focused,
  isShown,
  labelOf,
  labelsIn,
  mount,
  mountAfter,
  mountLost,
  mountWon,
  open,
  openTab,
  part,
  pile,
  play,
  press,
  readouts,
  reload,
  replace,
  skipTime,
  spoken,
  textOf,
} from './page.js';
import './plain-paint.js';
import { boxOf, expectInside } from './table-view.js';

describe('the win dialog', () => {
  it('opens by itself with the result, and leads to a new game', async () => {
    const el = await mountWon();
    expect(textOf(dialog(el))).to.contain('You won!');
    expect(figuresIn(dialog(el))).to.include({ Score: '625', Moves: '76' });
    await press(el, 'New game');
    expect(el.game.status).to.equal('playing');
    expect(dialog(el)).not.to.exist;
  });

  it('celebrates a first win where the player sees it, and announces it', async () => {
    const el = await mountWon({ style: 'width: 640px; height: 360px' });
    await finishAnimations(el);
    const medal = dialog(el).querySelector('.medals li');
    expect(textOf(medal)).to.equal('Your first win');
    expectInside(medal, dialog(el), 'the medal');
    expect(spoken(el)).to.contain('Your first win.');
  });

  it('stays closed once it is closed', async () => {
    const el = await mountWon();
    await press(el, 'Close');
    await open(el, 'stats');
    await press(el, 'Close');
    expect(dialog(el)).not.to.exist;
  });

  it('says when a best was beaten, and compares with the best earlier game of the deal', async () => {
    const el = await mountAfter('d', { deal: EASY });
    skipTime(120_000);
    await play(el, EASY_WIN.slice(1));
    expect(textOf(dialog(el))).not.to.contain('Previous best');
    el.restart();
    await play(el, EASY_WIN);
    expect(textOf(dialog(el)))
      .to.contain('New best time')
      .and.not.to.contain('Fewest moves');
    expect(textOf(dialog(el))).to.match(/Previous best on this deal: 2:0\d, 76 moves/);
  });

  it('marks a better time on a replayed deal that is no record, also after a reload', async () => {
    const { seed, draw, moves } = (await fetchData('winning-lines')).find((line) => line.draw === 1);
    const el = await mountWon({ 'storage-key': 'bests' });
    for (const timeMs of [120_000, 60_000]) {
      await el.newGame({ seed, draw });
      const [first, ...rest] = moves.split(' ');
      await play(el, first);
      skipTime(timeMs);
      await play(el, rest);
    }
    for (const shown of [el, await reload(el)])
      expect(textOf(dialog(shown))).to.contain('Best time on this deal');
  });

  it('does not hide that the link is copied', async () => {
    replace(navigator, 'share', undefined);
    replace(navigator, 'clipboard', { writeText: async () => {} });
    const el = await mountWon({ 'url-param': 'deal', style: 'width: 360px; height: 560px' });
    await press(el, 'Share');
    await eventually(() => expect(textOf(part(el, 'message'))).to.contain('copied'));
    await finishAnimations(el);
    expect(boxOf(part(el, 'message')).top).to.be.at.least(boxOf(dialog(el)).bottom);
    expectInside(part(el, 'message'), el, 'the message');
  });
});

it('a dialog takes the caret with the focus, because a screen reader reads on from there', async () => {
  const el = await mount({ seed: 1 });
  el.focus();
  const content = (await open(el, 'stats')).querySelector('[role=group]');
  expect(content.contains(el.shadowRoot.getSelection().anchorNode)).to.be.true;
});

describe('the no-moves-left dialog', () => {
  it('offers undo, restart and a new deal', async () => {
    const el = await mountLost();
    expect(textOf(dialog(el))).to.contain('No useful moves left');
    expect(labelsIn(dialog(el))).to.include.members(['Undo', 'Restart', 'New game']);
    await eventually(() => expect(labelsIn(dialog(el))).to.include('Rewind'));
    await press(el, 'Undo');
    expect(el.game.status).to.equal('playing');
    expect(dialog(el)).not.to.exist;
  });

  it('comes again when the game is lost again', async () => {
    const el = await mountLost();
    await press(el, 'Close');
    await press(el, 'Undo');
    await mouse.click(pile(el, 's'));
    await eventually(() => expect(textOf(dialog(el))).to.contain('No useful moves left'));
  });
});

describe('the slots', () => {
  const content = '<p slot="win">A prize! <input /></p><p slot="lose">Bad luck.</p>';
  const slotsShown = (el) => [...el.children].filter(isShown).map(({ slot }) => slot);

  it('show nothing during play', async () => {
    expect(slotsShown(await mount({}, { content }))).to.be.empty;
  });

  for (const [slot, mountEnded] of Object.entries({ win: mountWon, lose: mountLost })) {
    it(`"${slot}" replaces that dialog’s text and keeps its buttons`, async () => {
      const el = await mountEnded({}, { content });
      expect(slotsShown(el)).to.deep.equal([slot]);
      expect(boxOf(dialog(el).querySelector('h2')).height).to.equal(0);
      expect(labelsIn(dialog(el))).to.include('New game');
    });
  }

  it('leave a field in them its own keys', async () => {
    const el = await mountWon({}, { content });
    await finishAnimations(el);
    const field = el.querySelector('input');
    mouse.click(field);
    await keys.type('dr 1?');
    await eventually(() => expect(field.value).to.equal('dr 1?'));
    expect(labelOf(dialog(el))).to.equal('You won!');
  });
});

describe('statistics', () => {
  it('show the figures of the rules in force, and a chart', async () => {
    const el = await mountAfter('d', { deal: EASY });
    el.restart();
    await play(el, EASY_WIN);
    const panel = await open(el, 'stats');
    expect(figuresIn(panel)).to.include({ Played: '2', Won: '1', 'Win rate': '50%', Streak: '1' });
    expect(figuresIn(panel)).to.include({ 'Best score': '625', 'Fewest moves': '76' });
    expect(labelOf(panel.querySelector('[role=img]'))).to.equal('Wins in your last 2 games: 1');
  });

  it('open on the totals after a change of rules, and offer each rule set', async () => {
    const el = await mountWon();
    await el.newGame({ draw: 3, scoring: 'vegas' });
    const panel = await open(await play(el, 'd'), 'stats');
    expect(figuresIn(panel))
      .to.include({ Played: '2', Won: '1', 'Fewest moves': '76' })
      .and.not.to.have.any.keys('Best score', 'Best result', 'Streak');
    const list = panel.querySelector('select');
    expect([...list.options].map(textOf)).to.eql(['All rules', 'Draw 3 · Vegas', 'Draw 1']);
    list.selectedIndex = 2;
    list.dispatchEvent(new Event('change'));
    await el.updateComplete;
    expect(figuresIn(panel)).to.include({ Played: '1', Streak: '1', 'Best score': '625' });
  });

  for (const size of ['width: 320px; height: 568px', 'width: 640px; height: 360px']) {
    it(`ask in full view before a reset, with Keep where Reset was, at ${size}`, async () => {
      const el = await mountWon({ style: size });
      const panel = await open(el, 'stats');
      const find = (label) => buttonsIn(panel).find((button) => labelOf(button) === label);
      panel.scrollTop = panel.scrollHeight;
      const { x, y, width } = boxOf(find('Reset stats'));
      await press(el, 'Reset stats');
      expect(boxOf(find('Keep'))).to.include({ x, y, width });
      for (const node of [find('Keep'), find('Erase'), panel.querySelector('[role=alert]')])
        expectInside(node, panel, textOf(node));
    });
  }

  it('are erased only after asking', async () => {
    const el = await mountWon();
    await open(el, 'stats');
    for (const label of ['Reset stats', 'Keep', 'Reset stats']) {
      await press(el, label);
      skipDoubleClickTime();
    }
    expect(el.stats.won).to.equal(1);
    await press(el, 'Erase');
    expect(figuresIn(dialog(el))).to.include({ Played: '0', Won: '0' });
    expect(focused(el), 'the focus stays in the game').to.be.a('string');
  });

  it('carry a Vegas balance from deal to deal under cumulative, staked at the first move', async () => {
    const el = await mountAfter('t4fS', { deal: OPEN, scoring: 'vegas' });
    await choose(el, { cumulative: true });
    await el.newGame({ deal: OPEN });
    expect(el.stats.balance).to.equal(-47);
    await play(el, 't4fS t4fD');
    expect(readouts(el)).to.include({ Money: '-$42', Balance: '-$89' });
    expect(el.score).to.equal(-42);
  });
});

describe('help', () => {
  it('gives the rules in force, tips, and the keys that work', async () => {
    const el = await mount({ draw: 3, scoring: 'vegas', 'no-undo': '' });
    await press(el, 'Help');
    const figures = figuresIn(dialog(el));
    expect(figures).to.include({ 'Cards drawn': '3', Scoring: 'Vegas', 'Passes through the stock': '3' });
    expect(Object.values(figures)).to.include('Hint').and.not.to.include('Undo');
    expect(textOf(dialog(el)))
      .to.contain('costs $52')
      .and.to.contain('Tips')
      .and.not.to.contain('score 10');
  });

  it('explains the controls as the player has set them', async () => {
    const el = await mount();
    await choose(el, { tap: 'select', noDrag: true });
    expect(textOf(await openTab(el, 'help', 'Controls')))
      .to.contain('Tap a card to select it')
      .and.to.contain('Dragging is turned off');
  });
});

it('the share dialog says so when there is no deal yet', async () => {
  expect(textOf(await open(await mount({ defer: '' }), 'share'))).to.contain('no deal to share yet');
});
