import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { readData } from '../../data/index.js';
import { carelessGames, FAMILY } from './games.js';

const REFERENCE_GAMES = readData('family-games');

for (const { name, ruleSets, engine } of FAMILY) {
  const { Game, verify, encodeLink, decodeLink, importDeal, KlondikeError } = engine;
  const played = (rules) => carelessGames(Game.start({ seed: 'family', ...rules }), 40).at(-1);
  const strangers = FAMILY.filter((other) => other.name !== name);

  describe(`the engine of ${name}`, () => {
    test("exports what Klondike's does", () => {
      assert.deepEqual(Object.keys(engine), Object.keys(FAMILY[0].engine));
    });

    for (const reference of REFERENCE_GAMES.filter(({ game }) => game === name)) {
      test(`agrees with a separate implementation on ${JSON.stringify(reference.options)}`, () => {
        let game = Game.start(reference.options);
        assert.equal(game.deal, reference.deal);
        reference.moves.split(' ').forEach((move, index) => {
          game = game.play(move);
          assert.deepEqual(
            [game.score, game.legalMoves().length],
            [reference.scores[index], reference.legalMoveCounts[index]],
            `move ${index + 1}`,
          );
        });
        assert.equal(game.status === 'won', reference.won);
      });
    }

    for (const rules of ruleSets) {
      test(`keeps a game with ${JSON.stringify(rules)} whole in a record and in a link`, () => {
        const game = played(rules);
        const record = game.toRecord(5000);
        assert.deepEqual([record.format, record.version], [name, 1]);
        assert.deepEqual(Game.fromRecord(JSON.stringify(record)).position, game.position);
        assert.equal(verify(record, { seed: 'family', ...rules }).moveCount, game.moveCount);
        for (const start of [game, Game.start({ ...rules, deal: game.deal })]) {
          const { seed, deal } = start;
          const address = `https://example.com/?deal=${encodeLink(start)}`;
          assert.deepEqual(decodeLink(address), { seed, deal, rules: game.rules, day: null });
        }
      });
    }

    for (const rules of ruleSets.slice(1)) {
      test(`verifies a game with ${JSON.stringify(rules)} unless the default rules are expected`, () => {
        const record = played(rules).toRecord();
        assert.deepEqual(verify(record).rules, record.rules);
        for (const expected of [{ seed: 'family' }, {}]) {
          assert.throws(() => verify(record, expected), { code: 'mismatch' });
        }
      });
    }

    test('plays each legal move, changes no earlier game, and is over without one', () => {
      for (const game of ruleSets.flatMap((rules) => carelessGames(Game.start({ seed: 7, ...rules }), 60))) {
        const before = JSON.stringify(game.position);
        for (const move of game.legalMoves()) {
          const next = game.play(move);
          assert.deepEqual([next.lastMove, next.undo() === game], [move, true]);
        }
        assert.equal(JSON.stringify(game.position), before);
        if (!game.legalMoves().length) assert.notEqual(game.status, 'playing');
      }
    });

    test('reads a deal and moves as people type them', () => {
      const game = played({});
      const typed = ` ${game.deal.replaceAll('T', '10').replaceAll(' ', ', ').toLowerCase()}\n`;
      assert.equal(importDeal(typed), game.deal);
      const moves = game.moves.join(',\n').toUpperCase();
      assert.deepEqual(Game.fromRecord({ ...game.toRecord(), moves }).moves, game.moves);
    });

    test('names the cause of a bad deal, move, rule or record', () => {
      const game = played({});
      const cards = game.deal.split(' ');
      const other = cards.find((card) => card !== cards[0]);
      const dealOf = (list) => () => Game.start({ deal: list.join(' ') });
      const cases = [
        [dealOf(cards.slice(1)), 'bad-deal', RegExp(`${cards.length - 1}|${cards[0]}`)],
        [dealOf([other, ...cards.slice(1)]), 'bad-deal', RegExp(`${other}|${cards[0]}`)],
        [dealOf(['1X', ...cards.slice(1)]), 'bad-deal', /1X/],
        [() => Game.start({ seed: 1 }).play('t99t1'), 'illegal-move', /^move 1, .*t99t1/],
        [() => Game.start({ seed: 'x'.repeat(201) }), 'too-large', /200/],
        [() => Game.fromRecord({ ...game.toRecord(), version: 3 }), 'bad-record', /newer release/],
        [() => Game.fromRecord({ ...game.toRecord(), seed: 'another' }), 'mismatch', /another/],
        [() => verify(game.toRecord(), { seed: 'another' }), 'mismatch', /seed/],
        [() => decodeLink(encodeLink(game).slice(0, -1)), 'bad-link', /cut short/],
        ...Object.keys(game.rules).map((rule) => [
          () => Game.start({ [rule]: 'many' }),
          'bad-option',
          RegExp(`${rule}.*many`),
        ]),
      ];
      for (const [call, code, message] of cases) {
        assert.throws(call, KlondikeError);
        assert.throws(call, { code, message });
      }
    });

    test('refuses an oversized deal, list of moves, record or link without parsing it', (t) => {
      const record = Game.start({ seed: 1 }).toRecord();
      const text = 'AS '.repeat(100_000);
      const list = new Proxy(Array(2_000_000), {
        get: (target, key) => (key === 'length' ? target.length : assert.fail(`read ${String(key)}`)),
      });
      // Every parser begins with one of these methods.
      const spies = ['replace', 'split', 'trim', 'normalize'].map((method) =>
        t.mock.method(String.prototype, method),
      );
      const calls = [
        () => Game.start({ deal: text }),
        () => importDeal(text),
        () => engine.parseDeal(text),
        () => decodeLink(text),
        () => Game.fromRecord(text),
        () => Game.fromRecord({ ...record, deal: text }),
        () => Game.fromRecord({ ...record, moves: text }),
        () => Game.fromRecord({ ...record, moves: list }),
      ];
      for (const call of calls) {
        assert.throws(call, { code: 'too-large' });
        const isParsed = spies.some(({ mock }) => mock.calls.some((made) => made.this === text));
        assert.ok(!isParsed, `${call} parsed the text`);
      }
    });

    test("refuses another game's record and link, naming both games", () => {
      for (const stranger of strangers) {
        const game = stranger.engine.Game.start({ seed: 1 });
        const message = RegExp(`(?=.*${name})(?=.*${stranger.name})`);
        assert.throws(() => Game.fromRecord(game.toRecord()), { code: 'bad-record', message });
        assert.throws(() => verify(game.toRecord()), { code: 'bad-record', message });
        assert.throws(() => decodeLink(stranger.engine.encodeLink(game)), { code: 'bad-link', message });
        assert.throws(() => encodeLink(game), { code: 'bad-option', message });
      }
    });
  });
}
