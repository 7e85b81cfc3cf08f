import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { playAll } from '../../../src/core/game.js';
import { createTranslator } from '../../../src/locales/translator.js';
import { dropOf, spotAt } from '../../../src/table/hit.js';
import { cardName, cardSign } from '../../../src/table/names.js';
import { hintText, readTable, sayHint, sayUndo } from '../../../src/table/speech.js';
import { isReachable, Table } from '../../../src/table/table.js';
import { carelessGames, FAMILY, gamesAlong } from './games.js';

/** What the frame leaves for the cards on a small phone, upright and sideways, and on a desktop. */
const ROOMS = [
  { width: 360, height: 540 },
  { width: 560, height: 330 },
  { width: 1280, height: 700 },
];
const LOOKS = [
  { cardFace: 'auto', stockSide: 'left', stockRow: 'top' },
  { cardFace: 'large', stockSide: 'right', stockRow: 'bottom' },
];

const spotsOf = ({ piles }, isWanted) =>
  piles.flatMap((pile) =>
    pile.cards.flatMap((card, index) => (isWanted(card, pile) ? { pile: pile.id, index } : [])),
  );

function assertSentence(text, where) {
  assert.match(text, /^\S.*[.!?]$/s, where);
  assert.doesNotMatch(text, /[{}]|undefined|null|false|NaN/, where);
}

for (const { name, variant, ruleSets, solver } of FAMILY) {
  const t = createTranslator('en', null, variant);
  const { speech } = variant;
  const first = variant.start({ seed: await solver.findWinnable({ seed: 3 }) });
  const toTheWin = gamesAlong(first, (await solver.solve(first)).moves);
  const careless = ruleSets.flatMap((rules) => carelessGames(variant.start({ seed: 5, ...rules }), 60));
  const tables = [...toTheWin, ...careless]
    .filter((game, index) => index % 8 === 0 || game.status !== 'playing')
    .map((game) => new Table(variant, game));
  const playable = tables.filter(({ game }) => game.status !== 'won');
  const seatings = tables.flatMap((table) =>
    ROOMS.flatMap((room) =>
      LOOKS.map((look) => ({ table, room, layout: variant.layout(room, table.piles, look) })),
    ),
  );

  describe(`the table of ${name}`, () => {
    test('has each card of the deal once, with its own face or none', () => {
      for (const { game, piles } of tables) {
        const dealt = game.deal.split(' ');
        const cards = piles.flatMap((pile) => pile.cards).sort((a, b) => a.id - b.id);
        assert.deepEqual(
          cards.map(({ id, face = dealt[id] }) => [id, face]),
          [...dealt.entries()],
        );
      }
    });

    test('offers just the legal moves, and a tap makes one of them', () => {
      for (const table of playable) {
        const cards = spotsOf(table, isReachable);
        const stock = table.stock ? [{ pile: table.stock.id }] : [];
        const offered = [...stock, ...cards].flatMap((spot) => table.movesFrom(spot).map(({ move }) => move));
        assert.deepEqual([...new Set(offered)].sort(), table.game.legalMoves().sort());
        for (const spot of cards) {
          const { move } = table.tapOn(spot, []) ?? {};
          if (move) assert.ok(offered.includes(move), move);
        }
      }
    });

    test('keeps every card in the room, and at least 30 px wide', () => {
      for (const { room, layout } of seatings) {
        assert.ok(layout.cardWidth >= 30, `${layout.cardWidth} px in ${JSON.stringify(room)}`);
        for (const [pile, { base, cards }] of Object.entries(layout.piles)) {
          for (const { x, y } of [base, ...cards]) {
            const margins = [x, y, room.width - x - layout.cardWidth, room.height - y - layout.cardHeight];
            assert.ok(Math.min(...margins) > -0.5, `${pile} in ${JSON.stringify(room)}`);
          }
        }
      }
    });

    test('hits a card that can move where its rank shows, and drops it where it is carried', () => {
      for (const { table, layout } of seatings) {
        for (const spot of spotsOf(table, ({ isMovable }) => isMovable)) {
          const from = layout.piles[spot.pile].cards[spot.index];
          assert.deepEqual(spotAt(table, layout, { x: from.x + 3, y: from.y + 3 }), spot);
          for (const { move, to } of table.movesFrom(spot)) {
            const { base, cards } = layout.piles[to];
            const { x, y } = cards.at(-1) ?? base;
            assert.equal(dropOf(table, layout, spot, { x: x - from.x, y: y - from.y })?.move, move);
          }
        }
      }
    });

    test('says each move, each undo and the whole table in sentences', () => {
      for (const game of [...toTheWin, ...careless].filter(({ moveCount }) => moveCount)) {
        assertSentence(speech.lastMove(t, game), game.lastMove);
        assertSentence(sayUndo(t, variant, game.undo(), [game.lastMove]), game.lastMove);
      }
      for (const { game } of tables) assertSentence(readTable(t, variant, game));
    });

    test('says no card that lies face down', () => {
      for (const { game, piles } of tables) {
        const inView = piles.flatMap(({ cards }) => cards.flatMap(({ face }) => face ?? []));
        const said = readTable(t, variant, game).toLowerCase();
        const secrets = game.deal.split(' ').filter((card) => !inView.includes(card));
        assert.deepEqual(
          secrets.filter((card) => said.includes(cardName(t, card))),
          [],
        );
      }
    });

    test('says why any other gesture does nothing', () => {
      for (const table of playable) {
        const { game, piles } = table;
        const bare = piles.map(({ id }) => ({ pile: id }));
        for (const from of [...bare, ...spotsOf(table, ({ face }) => face)]) {
          const moves = table.movesFrom(from);
          const taken = moves.flatMap(({ to, standIns = [] }) => [to, ...standIns]);
          const refused = table.runAt(from).length
            ? piles.flatMap(({ id, kind }) =>
                kind === 'stock' || [from.pile, ...taken].includes(id) ? [] : id,
              )
            : [];
          for (const to of moves.length ? refused : [undefined, ...refused]) {
            const reason = speech.refusal(t, game, from, to);
            assertSentence(reason, `${JSON.stringify(from)} to ${to}`);
          }
        }
      }
    });

    for (const mode of ['smart', 'fair']) {
      test(`says and writes why a ${mode} hint is good`, async () => {
        for (const game of toTheWin.slice(0, -1).filter((_, index) => index % 15 === 0)) {
          const hint = await solver.hint(game, { mode });
          assertSentence(sayHint(t, variant, game, { hint, noHint: 'none' }), hint?.reason);
          assertSentence(hintText(t, variant, game, { hint, noHint: 'none', lastChance: 0 }), hint?.reason);
        }
      });
    }

    test('has help with rules and tips for each rule set', () => {
      for (const rules of ruleSets) {
        const { howToPlay, scoring, tips } = speech.help(t, variant.parseRules(rules));
        assert.ok(howToPlay.length >= 3 && tips.length >= 3);
        for (const text of [...howToPlay.map((rule) => rule.text), scoring, ...tips]) assertSentence(text);
      }
    });

    test('has a tutorial that speaks of cards in view, and can be won', async () => {
      const { start, lessons } = variant.course;
      const moves = lessons.map(({ move }) => move);
      gamesAlong(start(), moves.slice(0, -1)).forEach((game, index) => {
        const inView = variant.piles(game).flatMap(({ cards }) => cards.flatMap(({ face }) => face ?? []));
        const named = t(lessons[index].text).match(/\w+[♣♦♥♠]/g) ?? [];
        assert.deepEqual(
          named.filter((sign) => !inView.map(cardSign).includes(sign)),
          [],
        );
      });
      assert.equal((await solver.solve(playAll(start(), moves))).verdict, 'winnable');
    });
  });
}
