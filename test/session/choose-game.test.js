import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { klondike } from '../../src/games/klondike/definition.js';
import { Attempt } from '../../src/session/attempt.js';
import { dealSlotId } from '../../src/session/slot-ids.js';
import { chooseGame, chooseSlot, replacesHiddenGame } from '../../src/session/switching/choose-game.js';

const [YESTERDAY, TODAY, TOMORROW] = ['2025-03-09', '2025-03-10', '2025-03-11'];

function attemptAt({ seed = '1', day = null, begun = false, ...rules } = {}) {
  const attempt = new Attempt(klondike.start({ seed, ...rules }), { day });
  if (begun) attempt.advance(attempt.game.play('d'), { joinsLastStep: false });
  return attempt;
}

/** A saved slot with an unfinished game, unless `round` says otherwise. */
function slot(id, { page = 'here', round, ...game } = {}) {
  const saved = { ...attemptAt({ begun: true, ...game }).toSaved(), ...round };
  return { id: id ?? dealSlotId(saved.record), page, round: saved, displaced: [] };
}

const daySlot = (id, day, more) => slot(id, { seed: day, day, ...more });

function situation({ page, open, slotId = open && 'own', slots = [], remembers = true, lockedRules = {} }) {
  const rules = klondike.parseRules({});
  return {
    options: {
      page: { seed: '', deal: '', day: '', setupMoves: '', goal: 'win', maxMoves: null, ...page },
      pageKey: 'here',
      ownSlotId: 'own',
      today: TODAY,
      rules,
      pageRules: rules,
      lockedRules,
    },
    slots,
    attempt: open ? attemptAt(open) : null,
    slotId,
    remembers,
  };
}

function summary({ type, slot, slotId, request }) {
  if (type === 'resume') return `resume ${slot.id}`;
  if (type === 'start') return `start in ${slotId.split('-').length > 1 ? 'its own slot' : slotId}`;
  if (type !== 'deal') return type;
  const { seed, day, mustBeWinnable, isNeverDaily } = request;
  const words = [
    mustBeWinnable && 'winnable',
    seed || 'random',
    day && 'as daily',
    isNeverDaily && 'not daily',
  ];
  return ['deal', ...words].filter(Boolean).join(' ');
}

const START = { type: 'attributes', needsFirstDeal: true };
const LINK = { seed: 'friend' };
const bookmark = (tableId, today = TODAY) => ({ tableId, today });
const DAILY = { seed: 'daily' };
const SERVER = { seed: 'k3x9', day: TODAY };
const WON = { round: { stage: 'won' } };
const DEAD_END = { round: { isDeadEnd: true } };
const dailyOf = (day) => `deal winnable ${day} as daily`;

// prettier-ignore
const ROWS = [
  ['a first visit deals at random', START, {}, 'deal random'],
  ["a first visit deals the page's seed", START, { page: { seed: '7' } }, 'deal 7'],
  ['a saved game comes before the seed', START, { page: { seed: '7' }, slots: [slot('own')] }, 'resume own'],
  ['without storage the attributes deal afresh', START, { slots: [slot('own')], remembers: false }, 'deal random'],
  ['a link comes before the saved game', { ...START, link: LINK }, { slots: [slot('own')] }, 'deal friend'],
  ['a reload comes before a link', { ...START, link: LINK, bookmark: bookmark('b') }, { slots: [slot('b')] }, 'resume b'],
  ['a bookmark of a dropped slot is ignored', { ...START, bookmark: bookmark('b') }, {}, 'deal random'],
  ['a reload finds a deal without a move', { ...START, bookmark: { ...bookmark('b'), unmoved: slot('b') } }, {}, 'resume b'],
  ['attributes that change no deal change no game', { type: 'attributes', needsFirstDeal: false }, {}, 'stay'],

  ['a daily page deals a winnable deal', START, { page: DAILY, slots: [slot('own')] }, dailyOf(TODAY)],
  ['a daily page resumes its day under any rules', START, { page: DAILY, slots: [daySlot('d', TODAY, { draw: 3 })] }, 'resume d'],
  ["a daily page leaves another page's day alone", START, { page: DAILY, slots: [daySlot('d', TODAY, { page: 'other' })] }, dailyOf(TODAY)],
  ["a server's daily is dealt as it is", START, { page: SERVER, slots: [slot('own')] }, 'deal k3x9 as daily'],
  ["a reload keeps yesterday's unfinished game", { ...START, bookmark: bookmark('d', YESTERDAY) }, { page: DAILY, slots: [daySlot('d', YESTERDAY)] }, 'resume d'],
  ["a reload leaves yesterday's win", { ...START, bookmark: bookmark('d', YESTERDAY) }, { page: DAILY, slots: [daySlot('d', YESTERDAY, WON)] }, dailyOf(TODAY)],
  ["a reload leaves yesterday's dead end", { ...START, bookmark: bookmark('d', YESTERDAY) }, { page: DAILY, slots: [daySlot('d', YESTERDAY, DEAD_END)] }, dailyOf(TODAY)],

  ['midnight replaces an untouched daily', { type: 'midnight', yesterday: YESTERDAY }, { page: DAILY, open: { day: YESTERDAY } }, dailyOf(TODAY)],
  ['midnight leaves a begun daily', { type: 'midnight', yesterday: YESTERDAY }, { page: DAILY, open: { day: YESTERDAY, begun: true } }, 'stay'],
  ['midnight leaves a day that the page names', { type: 'midnight', yesterday: YESTERDAY }, { page: { day: YESTERDAY }, open: { day: YESTERDAY } }, 'stay'],

  ['New game deals at random', { type: 'new' }, { page: DAILY, open: {} }, 'deal random'],
  ['a typed date is that daily', { type: 'new', request: { seed: YESTERDAY } }, {}, dailyOf(YESTERDAY)],
  ['a typed "daily" is today\'s', { type: 'new', request: DAILY }, {}, dailyOf(TODAY)],
  ['a typed future date is a plain seed', { type: 'new', request: { seed: TOMORROW } }, {}, `deal ${TOMORROW} not daily`],
  ['newGame keeps the deal of a seed that is a date', { type: 'newGame', request: { seed: TODAY } }, {}, `deal ${TODAY}`],
  ['newGame deals a winnable day', { type: 'newGame', request: { day: YESTERDAY } }, {}, dailyOf(YESTERDAY)],
  ['newGame deals a winnable "daily"', { type: 'newGame', request: DAILY }, {}, dailyOf(TODAY)],
  ['newGame marks a seed as a daily', { type: 'newGame', request: { seed: 'x', day: TODAY } }, {}, 'deal x as daily'],

  ['the day on the table stays', { type: 'day', day: TODAY }, { open: { day: TODAY } }, 'stay'],
  ['a new day is winnable on any page', { type: 'day', day: YESTERDAY }, {}, dailyOf(YESTERDAY)],
  ['a day begun under other rules resumes', { type: 'day', day: YESTERDAY }, { slots: [daySlot('d', YESTERDAY, { page: '', draw: 3 })] }, 'resume d'],
  ['a day begun under forbidden rules does not', { type: 'day', day: YESTERDAY }, { slots: [daySlot('d', YESTERDAY, { page: '', draw: 3 })], lockedRules: { draw: 1 } }, dailyOf(YESTERDAY)],
  ["a server's past day resumes", { type: 'day', day: YESTERDAY }, { page: SERVER, slots: [slot('d', { day: YESTERDAY })] }, 'resume d'],
  ["a server's past day cannot be dealt", { type: 'day', day: YESTERDAY }, { page: SERVER }, 'missing'],

  ['a rule applies to untouched cards', { type: 'rules' }, { open: { seed: '7' } }, 'deal 7 not daily'],
  ['a rule keeps a daily winnable', { type: 'rules' }, { open: { seed: `${TODAY}-2`, day: TODAY } }, dailyOf(TODAY)],
  ['a rule waits after the first move', { type: 'rules' }, { open: { begun: true } }, 'stay'],
  ['a difficulty deals other cards', { type: 'difficulty' }, { open: {} }, 'deal random'],
  ['a difficulty leaves a link alone', { type: 'difficulty' }, { open: {}, slotId: 'link' }, 'stay'],

  ['Restart restarts', { type: 'restart' }, { open: {} }, 'restart'],
  ['the way back resumes', { type: 'slot', slotId: 'b' }, { slots: [slot('b')] }, 'resume b'],
  ["a record goes in the page's slot", { type: 'load', attempt: attemptAt() }, { open: {}, slotId: 'link' }, 'start in own'],
  ["a daily record goes in its day's slot", { type: 'load', attempt: attemptAt({ day: TODAY }) }, {}, 'start in its own slot'],
];

describe('chooseGame', () => {
  for (const [name, intent, given, expected] of ROWS) {
    test(name, () => assert.equal(summary(chooseGame(intent, situation(given))), expected));
  }
});

describe('chooseSlot', () => {
  const today = { seed: TODAY, day: TODAY };
  const [begun, won] = [daySlot(null, TODAY), daySlot(null, TODAY, WON)];
  const link = slot(null, { seed: 'friend' });
  const winnable = { resumes: 'any', request: { mustBeWinnable: true } };
  // prettier-ignore
  for (const [name, deal, dealt, given, expected] of [
    ["a new game replaces the page's game", { resumes: 'unfinished' }, {}, { slots: [slot('own')] }, 'start in own'],
    ["the first deal gives way to the page's game", { resumes: 'first' }, {}, { slots: [slot('own')] }, 'resume own'],
    ['but not without storage', { resumes: 'first' }, {}, { slots: [slot('own')], remembers: false }, 'start in own'],
    ['a typed day resumes if it is unfinished', { resumes: 'unfinished' }, today, { slots: [begun] }, `resume ${begun.id}`],
    ['a typed day that is won starts again', { resumes: 'unfinished' }, today, { slots: [won] }, 'start in its own slot'],
    ['a picked day resumes even if it is won', { resumes: 'any' }, today, { slots: [won] }, `resume ${won.id}`],
    ['a link resumes its slot', { resumes: 'any', hasOwnSlot: true }, { seed: 'friend' }, { slots: [link] }, `resume ${link.id}`],
    ['a day begun with other cards keeps them', winnable, { seed: `${TODAY}-1`, day: TODAY }, { slots: [begun] }, `resume ${begun.id}`],
  ]) {
    test(name, () => {
      const choice = chooseSlot({ request: {}, ...deal }, attemptAt(dealt), situation(given));
      assert.equal(summary(choice), expected);
    });
  }
});

test('the player is asked only before an unfinished game that is out of sight is replaced', () => {
  const asks = (own, slotId, dealt) =>
    replacesHiddenGame(attemptAt(dealt), situation({ slots: [own], slotId }));
  assert.deepEqual(
    [
      asks(slot('own'), 'link'),
      asks(slot('own'), 'own'),
      asks(slot('own'), 'link', { day: TODAY }),
      asks(slot('own', WON), 'link'),
      asks(slot('own', DEAD_END), 'link'),
    ],
    [true, false, false, false, false],
  );
});
