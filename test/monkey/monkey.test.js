import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { runMonkey } from './run.js';

describe('the monkey', () => {
  it('causes no error in 200 actions, and the table on screen stays that of the game', async () => {
    const { actions, events } = await runMonkey({ seed: 1, count: 200 });
    for (const [name, times] of Object.entries(actions)) assert.ok(times > 0, `no ${name}`);
    assert.ok(events.move > 12, `only ${events.move} moves`);
    assert.ok(events.goal > 0, 'no goal was met or missed');
  });

  it('would notice cards that are out of place', async () => {
    const prepare = (page) => page.addStyleTag({ content: '::part(card face-up) { translate: 9px }' });
    await assert.rejects(runMonkey({ seed: 1, count: 1, prepare }), /out of place/);
  });

  it('would notice an error', async () => {
    const prepare = (page) => page.evaluate(() => void setTimeout(() => window.monkey.element.playMove('r')));
    await assert.rejects(runMonkey({ seed: 1, count: 3, prepare }), /not legal/);
  });
});
