import { expect } from '@open-wc/testing';
import { keys, mouse } from '../support/input.js';
import { EASY, EASY_TO_KINGS, EASY_WIN, OPEN } from './deals.js';
import {
  buttonsIn,
  card,
  change,
  dialog,
  eventually,
  expectMoves,
  focused,
  heard,
  labelOf,
  labelsIn,
  mount,
  mountAfter,
  mountLost,
  mountWon,
  movesOf,
  open,
  part,
  parts,
  pile,
  play,
  press,
  readouts,
  spoken,
  story,
} from './page.js';
import './plain-paint.js';
import { expectTidyTable } from './table-view.js';

/** Presses keys on the table, and then R, whose answer shows that they have all been heard. */
async function pressKeys(el, ...chords) {
  el.focus();
  await keys.press(...chords, 'r');
  await eventually(() => expect(spoken(el)).to.contain('column 7'));
}

describe('ui', () => {
  it('has every button by default, and Share only with url-param', async () => {
    const el = await mount();
    const usual =
      'New game,Restart,Undo,Redo,Hint,Pause,Daily,Review,Statistics,Settings,Full screen,Help'.split(',');
    expect(labelsIn(part(el, 'toolbar'))).to.have.members(usual);
    await change(el, { 'url-param': 'deal' });
    expect(labelsIn(part(el, 'toolbar'))).to.have.members([...usual, 'Share']);
  });

  it('gives each button alone, under its part name', async () => {
    const el = await mount({ 'url-param': 'deal' });
    for (const name of 'new restart undo redo hint pause settings rules stats share help calendar review tutorial fullscreen'.split(
      ' ',
    )) {
      await change(el, { ui: name });
      expect(buttonsIn(part(el, 'toolbar')), name).to.deep.equal(parts(el, `button button-${name}`));
      expect(parts(el, 'button'), name).to.have.length(1);
      expect(readouts(el)).to.be.empty;
    }
  });

  it('gives each readout alone', async () => {
    const el = await mount();
    for (const name of ['Score', 'Moves', 'Time']) {
      await change(el, { ui: name });
      expect(readouts(el)).to.have.all.keys(name);
    }
  });

  it('"none" leaves only the cards, through to the end, and the keys still work', async () => {
    const el = await mount({ deal: EASY, ui: 'none', 'auto-move': 'off' });
    el.focus();
    await keys.press('d', 'd', 'u', 'h');
    await eventually(() => expect(heard(el, 'hint')).to.have.length(1));
    expect(movesOf(el)).to.equal('d');
    for (const moves of [EASY_TO_KINGS.slice(1), EASY_WIN.slice(-4)]) {
      await play(el, moves);
      expect(
        el.shadowRoot.querySelectorAll('button, dialog, [part~=toolbar], [part~=status]'),
      ).to.have.length(0);
    }
  });

  it('holds inside the dialogs too', async () => {
    const lost = await mountLost({ ui: 'dialogs restart' });
    expect(labelsIn(dialog(lost))).to.have.members(['Close', 'Restart']);
    const won = await mountWon({ ui: 'dialogs moves' });
    expect(labelsIn(dialog(won))).to.deep.equal(['Close']);
    expect(dialog(won).textContent)
      .to.contain('Moves')
      .and.not.to.match(/Score|Time/);
  });

  it('opens no dialog by itself without "dialogs"', async () => {
    for (const mountEnded of [mountWon, mountLost])
      expect(dialog(await mountEnded({ ui: 'new' }))).not.to.exist;
  });

  it('offers settings and rules apart', async () => {
    const el = await mount({ ui: 'settings' });
    const offered = async () => [
      ...new Set([...(await open(el, 'settings')).querySelectorAll('[name]')].map(({ name }) => name)),
    ];
    expect(await offered())
      .to.include('theme')
      .and.not.to.include('draw');
    await change(el, { ui: 'rules' });
    expect(await offered()).to.have.members([
      'draw',
      'scoring',
      'penalties',
      'passes',
      'difficulty',
      'winnable',
    ]);
  });
});

describe('the toolbar and the readouts', () => {
  const READOUTS = {
    standard: { Score: '15', Moves: '1' },
    vegas: { Money: '-$47', Moves: '1' },
    'time-and-moves': { Moves: '1' },
    none: {},
  };

  for (const [scoring, expected] of Object.entries(READOUTS)) {
    it(`show what ${scoring} scoring calls for`, async () => {
      const { Time, ...others } = readouts(await mountAfter('t4fS', { deal: OPEN, scoring }));
      expect(others).to.deep.equal(expected);
      expect(Time !== undefined).to.equal(scoring !== 'none');
    });
  }

  it('mark Undo and Redo as disabled while they can do nothing', async () => {
    const el = await mount();
    const disabled = () =>
      ['undo', 'redo'].filter((name) => part(el, `button-${name}`).matches('[aria-disabled=true]'));
    expect(disabled()).to.deep.equal(['undo', 'redo']);
    await play(el, 'd');
    expect(disabled()).to.deep.equal(['redo']);
    await press(el, 'Undo');
    expect(disabled()).to.deep.equal(['undo']);
    await press(el, 'Redo');
    await expectMoves(el, 'd');
  });

  it('keep the rarer buttons under More on a narrow table', async () => {
    const el = await mount({ style: 'width: 360px' });
    expect(labelsIn(part(el, 'toolbar'))).not.to.include('Help');
    await press(el, 'More');
    await press(el, 'Help');
    expect(labelOf(dialog(el))).to.equal('Help');
    await keys.press('Escape');
    await eventually(() => expect(dialog(el)).not.to.exist);
    expect(focused(el), 'the focus stays in the game').to.be.a('string');
  });
});

describe('no-undo', () => {
  it('takes undo, redo and rewind from the player, but not from the page', async () => {
    const el = await mountLost({ 'no-undo': '' });
    await eventually(() => expect(dialog(el).textContent).to.contain('could still have won'));
    for (const name of ['undo', 'redo', 'rewind']) expect(part(el, `button-${name}`), name).not.to.exist;
    expect(el.undo()).to.be.true;
    await el.updateComplete;
    await pressKeys(el, 'u', 'Control+z', 'Control+y');
    expect(story(el).filter((name) => /do$/.test(name))).to.deep.equal(['undo']);
    expect(el.redo()).to.be.true;
  });
});

describe('readonly', () => {
  it('lets the player look and read the table, but change nothing', async () => {
    const el = await mountAfter('d', { deal: OPEN, readonly: '' });
    mouse.drag(card(el, '8S'), card(el, '9D'));
    for (const node of [card(el, 'AS'), pile(el, 's')]) mouse.click(node);
    for (const name of ['new', 'restart', 'undo'])
      parts(el, `button-${name}`).forEach((node) => mouse.click(node));
    await mouse.click(card(el, '9H'));
    el.shadowRoot.querySelector('[role=button]').click();
    await pressKeys(el, 'd', 'u', '4', 'Enter', 'f', 'Space');
    expect(focused(el)).to.match(/^ace of spades/);
    expect(story(el)).to.deep.equal(['start', 'beforemove', 'move']);
    await expectTidyTable(el);
  });

  it('does not let a changed rule deal again', async () => {
    const el = await mount({ readonly: '' });
    expect((await open(el, 'settings')).querySelector('[name=draw]:enabled')).not.to.exist;
  });

  it('gives the table back when it is removed', async () => {
    const el = await mount({ deal: OPEN, readonly: '' });
    await change(el, { readonly: null });
    await mouse.click(card(el, 'AS'));
    await expectMoves(el, 't4fS');
  });
});

describe('setup-moves', () => {
  const LESSON = { deal: OPEN, 'setup-moves': 't1t2, d' };

  it('are played before the game is shown, with no event and no clock', async () => {
    const el = await mount(LESSON);
    expect([movesOf(el), el.elapsedMs, story(el)]).to.deep.equal(['t1t2 d', 0, ['start']]);
    await expectTidyTable(el);
  });
});
