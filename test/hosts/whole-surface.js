// Uses every public name once, and writes down what came back, so that two builds can be compared.
import { part } from './screen.js';
import { NEARLY_WON, plain, WIN } from './site.js';

/** Ids, stamps and times differ from run to run: only their type is kept. */
const steady = (value) =>
  JSON.parse(
    JSON.stringify(value ?? null, (key, held) =>
      /^(id|stamp|at|resetAt|summedAt)$|Ms$/.test(key) ? typeof held : key === 'wonIds' ? held.length : held,
    ),
  );

const refusal = ({ name, code, message }) => ({ name, code, message });

const outcome = async (call) => steady(await (async () => call())().catch(refusal));

const describeGame = (game) => ({
  ...Object.fromEntries(
    ['rules', 'seed', 'deal', 'moves', 'moveCount', 'position', 'status', 'score'].map((name) => [
      name,
      game[name],
    ]),
  ),
  scoreAt: game.scoreAt(60_000),
  legalMoves: game.legalMoves(),
  before: game.undo().moves,
  record: game.toRecord(5),
});

export async function useLibrary({ Game, KlondikeError, ...functions }) {
  const { dealFromSeed, parseDeal, verify, solve, hint, findWinnable, lastWinnable } = functions;
  const options = { seed: 6, draw: 3, scoring: 'standard', passes: 9, penalties: ['time', 'recycle'] };
  const game = Game.start(options).play('d');
  const signal = AbortSignal.abort({ name: 'Stopped' });
  const CALLS = {
    start: () => describeGame(game),
    exactDeal: () =>
      describeGame(Game.start({ deal: parseDeal(dealFromSeed(2).toLowerCase()), scoring: 'vegas' })),
    fromRecord: () => describeGame(Game.fromRecord(JSON.stringify(NEARLY_WON))),
    verify: () => verify(game.toRecord(), options),
    mismatch: () => verify(game.toRecord(), { draw: 1 }),
    illegal: () => game.play('t1t1'),
    badDeal: () => parseDeal('QH QH'),
    isOurError: () =>
      (async () => Game.start({ draw: 2 }))().catch((error) => error instanceof KlondikeError),
    solve: () => solve(game),
    outOfBudget: () => solve(game, { maxNodes: 1 }),
    aborted: () => solve(game, { signal }),
    smart: () => hint(game),
    fair: () => hint(game, { mode: 'fair' }),
    findWinnable: () => findWinnable({ seed: 6, draw: 3, passes: 9, scoring: 'vegas' }),
    lastWinnable: () => lastWinnable(game),
  };
  const results = {};
  for (const [name, call] of Object.entries(CALLS)) results[name] = await outcome(call);
  return results;
}

/** The parts, roles, labels and words of the shadow root. The clock is left out. */
function shownBy({ shadowRoot }) {
  const nodes = [...shadowRoot.querySelectorAll('[part], [role], [aria-label], [name], option, path')];
  const ATTRIBUTES = ['part', 'role', 'aria-label', 'aria-disabled', 'tabindex', 'name', 'value', 'd'];
  return {
    nodes: nodes.map((node) =>
      [node.parentNode.localName, ...ATTRIBUTES.map((name) => node.getAttribute(name))].join(),
    ),
    words: shadowRoot.textContent.replace(/\s/g, '').replace(/\d:\d\d/g, 'TIME'),
  };
}

const READ_ONLY = [
  'score',
  'elapsedMs',
  'paused',
  'canUndo',
  'canRedo',
  'canFinish',
  'settings',
  'stats',
  'daily',
];

// prettier-ignore
const PROPERTIES = {
  draw: 3, scoring: 'vegas', passes: 5, penalties: 'time', seed: 9, deal: '', setupMoves: 'd', winnable: false,
  cumulative: true, autoMove: 'off', hints: 'fair', noUndo: true, readonly: true, tap: 'select', noDrag: true,
  ui: 'new score', storageKey: 'other', urlParam: 'link', theme: 'dark', cardFace: 'classic',
  stockSide: 'right', fourColor: true, sound: true,
};

export async function useElement({ element, watched }) {
  const choose = (name, value) =>
    element.shadowRoot.querySelector(`[name="${name}"][value="${value}"]`).click();
  const CALLS = {
    playMove: () => element.playMove('d'),
    illegal: () => element.playMove('t1t1'),
    hint: () => element.hint(),
    undo: () => element.undo(),
    redo: () => element.redo(),
    pause: () => element.pause(),
    resume: () => element.resume(),
    toRecord: () => element.toRecord(),
    restart: () => element.restart(),
    settings: () => element.showDialog('settings'),
    choose: () => choose('theme', 'light'),
    help: () => element.showDialog('help'),
    share: () => element.showDialog('share'),
    close: () => part(element, 'button-close').click(),
    newGame: () => element.newGame({ seed: 5, draw: 3, passes: 1, scoring: 'vegas' }),
    async lose() {
      // Only what turns up a card or empties the waste, so that the game must come to an end.
      for (let game; (game = element.game).status === 'playing';) {
        const home = game.legalMoves().find((move) => /^[wt].*f.$/.test(move) || /^wt|^d$/.test(move));
        const hidden = ({ position }) => position.tableau.flatMap(({ down }) => down).length;
        element.playMove(home ?? game.legalMoves().find((move) => hidden(game.play(move)) < hidden(game)));
      }
    },
    load: () => element.load({ ...NEARLY_WON, moves: WIN.moves.slice(0, -3), elapsedMs: 9000, hintsUsed: 2 }),
    finish: () => element.finish(),
    stats: () => element.showDialog('stats'),
    resetStats: () => element.resetStats(),
    badValue: () => element.setAttribute('theme', 'plaid'),
    properties: () =>
      Object.keys(PROPERTIES).map((name) => ((element[name] = PROPERTIES[name]), element[name])),
  };
  element.hints = 'off';
  const results = {};
  for (const [name, call] of Object.entries(CALLS)) {
    const result = await outcome(call);
    await element.updateComplete;
    // The name of a result ends with that of its game.
    const stored = Object.entries(localStorage).map(([key, text]) => [
      key.replace(/(open|won|lost)\..*/, '$1'),
      steady(JSON.parse(text)),
    ]);
    results[name] = {
      result,
      events: steady(watched.events.splice(0).filter((event) => event.name !== 'tick')),
      properties: steady(Object.fromEntries(READ_ONLY.map((property) => [property, element[property]]))),
      stored: Object.fromEntries(stored),
      shown: plain(shownBy(element)),
    };
  }
  return results;
}
