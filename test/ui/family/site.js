// A bare page with the built script of any game, and a visitor's ways to make a move on it.
import { expect } from '@open-wc/testing';
import { GAMES } from '../../../scripts/games.js';
import { Table } from '../../../src/table/table.js';
import { cardsIn, pile, topOf } from '../../hosts/screen.js';
import { atRest, openBare, script, STILL, until } from '../../hosts/site.js';
import { keys, mouse, pointOn, touch } from '../../support/input.js';

const fixture = await (await fetch('/test/data/family-v1.json')).json();

/** The five games beside Klondike, each with the record of a win. */
export const OTHERS = await Promise.all(
  Object.entries(fixture).map(async ([name, { record }]) => ({
    name,
    global: GAMES[name],
    win: record,
    variant: (await import(`../../../src/games/${name}/definition.ts`))[name],
  })),
);

export const scriptOf = (name) =>
  script(name === 'solitaire' ? '/dist/solitaire.min.js' : `/dist/${name}-game.min.js`);
export const tagOf = (name, attributes) => `<${name}-game ${attributes}></${name}-game>`;

export const STILL_FAMILY = STILL.replaceAll('--klondike-', '--solitaire-');

export async function openGame(name, attributes, options) {
  const site = await openBare(`${STILL_FAMILY}${scriptOf(name)}<body>${tagOf(name, attributes)}`, options);
  const element = site.find(`${name}-game`);
  await atRest(element);
  return { site, element };
}

/** Only the test asks the source where a move begins and ends. The page has nothing but its script. */
export const gestureFor = (variant, game, move) => new Table(variant, game).gestureFor(move);

/** Where the rank shows, which no other card covers. */
const gripOn = (node) => pointOn(node, 0.2, 0.08);

function gripsOf(element, { from, move: { to } }) {
  const start = from.index === undefined ? pile(element, from.pile) : cardsIn(element, from.pile)[from.index];
  return [start, to && topOf(element, to)].map((node) => node && gripOn(node));
}

export function byMouse(element, gesture) {
  const [start, end] = gripsOf(element, gesture);
  return end ? mouse.drag(start, end, { steps: 2 }) : mouse.click(start);
}

/** One tap in the quick games, but for a pair. The others need `tap="select"`. */
export function byTouch(element, gesture, { isQuick }) {
  const [start, end] = gripsOf(element, gesture);
  const tapped = touch.tap(start);
  return end && (!isQuick || gesture.move.isPair) ? touch.tap(end) : tapped;
}

const MOST_ARROWS = 16;

async function goTo(element, id, { pileKeys }) {
  const group = pile(element, id).closest('[role="group"]');
  const [shortcut] = Object.entries(pileKeys.piles).find(([, target]) => target === id) ?? [];
  if (shortcut) return keys.press(shortcut);
  for (let presses = 0; !group.contains(element.shadowRoot.activeElement); presses++) {
    expect(presses, `arrows to ${id}`).to.be.below(MOST_ARROWS);
    await keys.press('ArrowRight');
  }
}

export async function byKeys(element, { from, move: { to, isPair } }, variant) {
  if (!to) return keys.press('d');
  const cardsOnIt = cardsIn(element, from.pile).length - 1 - from.index;
  await goTo(element, from.pile, variant);
  if (variant.isQuick && !isPair) return keys.press('Enter');
  if (to.startsWith('f')) return keys.press('f');
  await keys.press(...Array(cardsOnIt).fill('ArrowUp'), 'Space');
  await goTo(element, to, variant);
  return keys.press('Space');
}

/** Moves of one kind need the same gesture: `t1t2:3` and `t4t7:2` both carry a run between columns. */
const kindOf = (move) => move.replace(/\d+/g, '');

/** Picks the first two moves of each kind, and the last move. */
export const isSample = (move, index, moves) =>
  index === moves.length - 1 ||
  moves.slice(0, index).filter((other) => kindOf(other) === kindOf(move)).length < 2;

/** Makes the moves that `isByHand` picks by `hand`, and fails at the first that the page does not make. */
export async function playBy(hand, element, variant, moves, isByHand) {
  let game = variant.start({ ...element.game.rules, deal: element.game.deal });
  for (const [index, move] of moves.entries()) {
    if (isByHand(move, index, moves)) {
      await element.updateComplete;
      await hand(element, gestureFor(variant, game, move), variant);
    } else {
      element.playMove(move);
    }
    game = game.play(move);
    await until(() => element.game.moveCount === game.moveCount);
    expect(element.game.lastMove).to.equal(move);
  }
}
