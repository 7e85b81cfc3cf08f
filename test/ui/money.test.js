import { expect } from '@open-wc/testing';
import { draws, EASY, OPEN } from './deals.js';
import { dialog, figuresIn, isShown, mount, mountLost, mountWon, open, part, play, textOf } from './page.js';

describe('the stock', () => {
  const countOf = (el) => part(el, 'count').innerText.split('\n');

  it('shows how many cards it holds', async () => {
    const el = await mount({ deal: OPEN, draw: 3 });
    expect([countOf(el), isShown(part(el, 'count'))]).to.eql([['24'], true]);
    expect(countOf(await play(el, 'd'))).to.eql(['21']);
  });

  it('shows which pass this is, where they are limited', async () => {
    const el = await mount({ deal: EASY, draw: 3, scoring: 'vegas' });
    expect(countOf(el)).to.eql(['24', 'Pass 1/3']);
    expect(textOf(part(await play(el, draws(8)), 'stock'))).to.equal('2');
    expect(countOf(await play(el, 'r'))).to.eql(['24', 'Pass 2/3']);
  });
});

describe('money', () => {
  it('is the result of a lost game, which points are not', async () => {
    const el = await mountLost({ scoring: 'vegas', cumulative: '' });
    expect(figuresIn(dialog(el))).to.eql({ Money: '-$52', Balance: '-$52' });
    expect(figuresIn(dialog(await mountLost()))).to.eql({});
  });

  it('is never called a score', async () => {
    const el = await mountWon({ scoring: 'vegas' });
    expect(figuresIn(dialog(el))).to.include({ Money: '$208' });
    expect(figuresIn(await open(el, 'stats'))).to.include({ 'Best result': '$208' });
    expect(textOf(dialog(el))).not.to.match(/score/i);
  });
});
