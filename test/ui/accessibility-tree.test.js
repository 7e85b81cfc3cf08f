import { expect } from '@open-wc/testing';
import { accessibilityTree, can, keys } from '../support/input.js';
import { OPEN } from './deals.js';
import { eventually, mount, mountAfter, mountWon, open, openTab, part } from './page.js';

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];

const withRole = (tree, role) => flatten(tree).filter((node) => node.role === role);

const namesOf = (tree, role) => withRole(tree, role).map(({ name }) => name);

const pageTree = () => accessibilityTree({ interestingOnly: false });

const tableTree = async () => flatten(await pageTree()).find(({ name }) => name?.startsWith('Card table'));

describe('what a screen reader gets', () => {
  before(function () {
    if (!can.accessibilityTree) this.skip();
  });

  it('thirteen labelled piles in table order, with face-down cards as a count', async () => {
    await mountAfter('t1t2 t4fS d', { deal: OPEN, 'stock-side': 'right' });
    expect(namesOf(await tableTree(), 'group')).to.deep.equal([
      'stock, 23 cards',
      'waste, 1 card',
      'clubs foundation, empty',
      'diamonds foundation, empty',
      'hearts foundation, empty',
      'spades foundation, 1 card',
      'column 1, empty',
      'column 2, 1 card face down',
      'column 3, 2 cards face down',
      'column 4, 2 cards face down',
      'column 5, 4 cards face down',
      'column 6, 5 cards face down',
      'column 7, 6 cards face down',
    ]);
  });

  it('playable cards as buttons named in words, in their pile’s order whatever moved last', async () => {
    await mountAfter('d t1t2 wt2 t2t5:3 t7t1', { deal: OPEN });
    const columns = withRole(await tableTree(), 'group').slice(6);
    expect(namesOf(columns[0], 'button')).to.deep.equal(['king of hearts, column 1']);
    expect(namesOf(columns[4], 'button')).to.deep.equal([
      'ten of clubs, column 5, with 3 cards on it',
      'nine of hearts, column 5, with 2 cards on it',
      'eight of spades, column 5, with 1 card on it',
      'seven of hearts, column 5',
    ]);
  });

  it('the cards in view and no others, with only the top of the waste as a button', async () => {
    await mountAfter('d d', { deal: OPEN, draw: 3 });
    const table = await tableTree();
    const waste = withRole(table, 'group')[1];
    expect(namesOf(waste, 'button')).to.deep.equal(['two of diamonds, waste']);
    expect(flatten(table).filter(({ name }) => /^\w+ of \w+,/.test(name))).to.have.length(7 + 3);
    expect(flatten(table).filter(({ role, name }) => role === 'image' && !name)).to.be.empty;
  });

  it('the held card as pressed, and each other column as a button that takes it', async () => {
    const el = await mount({ deal: OPEN });
    el.focus();
    await keys.press('1', 'Space');
    await eventually(() => expect(part(el, 'selected')).to.exist);
    const buttons = withRole(await tableTree(), 'button');
    expect(buttons.filter(({ pressed }) => pressed).map(({ name }) => name)).to.deep.equal([
      'eight of spades, column 1',
    ]);
    expect(buttons.filter(({ name }) => /^column \d: put/.test(name))).to.have.length(6);
  });

  it('named toolbar buttons that say when they are disabled', async () => {
    await mount({ ui: 'new undo' });
    const toolbar = flatten(await pageTree()).find(({ name }) => name === 'Game controls');
    const states = withRole(toolbar, 'button').map(({ name, disabled }) => [name, !!disabled]);
    expect(Object.fromEntries(states)).to.deep.equal({ 'New game': false, Undo: true });
  });

  it('no card during a pause', async () => {
    const el = await mountAfter('d');
    el.pause();
    await el.updateComplete;
    expect(JSON.stringify(namesOf(await pageTree(), 'button')))
      .to.contain('Resume')
      .and.not.to.contain(' of ');
  });

  it('a named dialog, and not the table behind one that was asked for', async () => {
    const el = await mountWon();
    expect(namesOf(await pageTree(), 'dialog')).to.deep.equal(['You won!']);
    await open(el, 'settings');
    const tree = await pageTree();
    expect(namesOf(tree, 'dialog')).to.deep.equal(['Settings']);
    expect(namesOf(tree, 'button')).to.deep.equal(['Close']);
    expect(namesOf(tree, 'tab')).to.deep.equal(['General', 'Play', 'Appearance', 'Rules']);
    expect(namesOf(tree, 'tabpanel')).to.deep.equal(['General']);
    expect(namesOf(tree, 'switch')).to.deep.equal(['Sound', 'Show timer', 'Show score']);
    expect(namesOf(tree, 'combobox')).to.deep.equal(['Animation speed']);
    await openTab(el, 'settings', 'Appearance');
    const appearance = await pageTree();
    expect(namesOf(appearance, 'radiogroup')).to.include.members(['Theme', 'Card back']);
    expect(namesOf(appearance, 'radio')).to.include.members(['Felt', 'Plum', 'Two colours']);
  });
});
