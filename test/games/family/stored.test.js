// What the five later games write into visitors' browsers and links. Never write the fixture anew: add another.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { readData } from '../../data/index.js';
import { FakeStorage, Page, useMockTime } from '../../session/page.js';
import { FAMILY } from './games.js';

useMockTime();

for (const [name, { record, links, begun, storage, exported }] of Object.entries(readData('family-v1'))) {
  const { variant, engine } = FAMILY.find((game) => game.name === name);
  const open = (items) =>
    new Page({ storageKey: 'k', ...begun.attributes }, { variant, storage: new FakeStorage(items) });

  function assertWhole(page) {
    assert.deepEqual([page.errorCodes, page.moves, page.session.canRedo], [[], begun.moves, true]);
    assert.deepEqual(page.statistics.daily.days, { '2025-03-10': 'begun' });
    const { won, fewestMoves, bestTimeMs } = page.statistics.statsUnder(record.rules);
    assert.deepEqual([won, fewestMoves, bestTimeMs], [1, record.moves.length, record.elapsedMs]);
  }

  describe(`what ${name} has written`, () => {
    test('resumes from storage', () => assertWhole(open(storage)));

    test('is imported', () => {
      const page = open();
      page.importData(exported);
      assertWhole(page);
    });

    test('verifies as a record, and loads unchanged', () => {
      assert.equal(engine.verify(record, { seed: record.seed, ...record.rules }).status, 'won');
      assert.deepEqual(open().load(record).attempt.toRecord(), record);
    });

    test('opens as links', () => {
      for (const { link, ...expected } of links) assert.deepEqual(engine.decodeLink(link), expected);
    });
  });
}
