// What the monkey can do. Each action has a weight, and ends with every button and finger lifted.
import { readData } from '../data/index.js';

const WINS = readData('winning-lines');

// prettier-ignore
const KEYS = [
  'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'Space', 'Enter', 'Enter', 'Escape', 'Escape', 'Tab',
  'd', 'd', 'f', 'u', 'h', 'r', 'w', '?', '1', '2', '3', '4', '5', '6', '7',
];

/** Null removes the attribute. What stops play is mostly removed, and some values are bad. */
const ATTRIBUTES = {
  draw: ['1', '3', 'three', '2', null],
  scoring: ['standard', 'vegas', 'time-and-moves', 'none', null],
  passes: ['1', '3', 'unlimited', '-1', null],
  penalties: ['time', 'recycle time', null],
  seed: ['1', '42', 'daily', null],
  'setup-moves': ['d d', null, null, null],
  goal: ['cards:2', 'rank:A', 'score:20', 'cards:99', null, null, null, null],
  'max-moves': ['3', '12', '0', null, null, null, null],
  'daily-mode': ['challenge', null],
  winnable: ['', null, null, null],
  difficulty: ['easy', 'expert', 'brutal', null, null, null],
  'warn-stuck': ['', null],
  cumulative: ['', null],
  'auto-move': ['finish', 'off', 'aces', 'safe'],
  hints: ['smart', 'fair', 'off', null],
  'no-undo': ['', null, null],
  readonly: ['', 'false', null, null, null, null, null, null],
  tap: ['move', 'select'],
  'no-drag': ['', null, null, null],
  ui: ['all', 'none', 'undo hint dialogs', null, null],
  'storage-key': ['monkey', 'monkey', 'other', null],
  theme: ['felt', 'light', 'dark', 'auto', 'contrast', 'plaid'],
  'card-face': ['auto', 'classic', 'large'],
  'card-back': ['waves', 'night', null],
  'table-color': ['blue', null],
  'stock-side': ['left', 'right'],
  'four-color': ['', null],
  sound: ['', null],
  lang: ['en', 'de', 'ar'],
  style: ['height: 100vh', 'height: 300px', 'scale: 0.8', '--klondike-gap: 1px', null],
};

const SIZES = [
  [280, 500],
  [360, 640],
  [740, 360],
  [768, 1024],
  [1280, 800],
  [1000, 400],
];
const METHODS = [
  'undo',
  'undo',
  'undo',
  'redo',
  'redo',
  'restart',
  'pause',
  'resume',
  'finish',
  'hint',
  'newGame',
];
const DIALOGS = ['calendar', 'review', 'review', 'tutorial'];

export function actionsOn(page, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const ask = (name, ...args) => page.evaluate((name, args) => window.monkey[name](...args), name, args);
  const anywhere = () => ({ x: random() * page.viewport().width, y: random() * page.viewport().height });
  const anyCard = () => ask('pointAt', '[part~="face-up"], [part~="pile"]', random());
  const click = ({ x, y }, options) => page.mouse.click(x, y, options);

  /** Presses and travels with the mouse or a finger, and gives the way to let go. */
  async function carry(from, to) {
    if (random() < 0.3) {
      const finger = await page.touchscreen.touchStart(from.x, from.y);
      await finger.move(to.x, to.y);
      return () => finger.end();
    }
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    return () => page.mouse.up();
  }

  async function drag(from, to, interruption) {
    const letGo = await carry(from, to);
    await interruption?.();
    await letGo();
  }

  async function key() {
    if (random() < 0.5) await page.evaluate(() => window.monkey.element.focus());
    await page.keyboard.press(pick(KEYS));
  }

  function attribute() {
    const [name, values] = pick(Object.entries(ATTRIBUTES));
    return page.evaluate(
      (name, value) =>
        window.monkey.element[value === null ? 'removeAttribute' : 'setAttribute'](name, value),
      name,
      pick(values),
    );
  }

  function resize() {
    const [width, height] = pick(SIZES);
    return page.setViewport({ ...page.viewport(), width, height });
  }

  /** The end of a known win, so that finishing, winning and their dialogs get their share. */
  function endgame() {
    const { seed, draw, moves } = pick(WINS);
    const kept = moves.split(' ').slice(0, -1 - Math.floor(random() * 40));
    const record = { format: 'klondike', version: 1, seed, rules: { draw }, moves: kept };
    return page.evaluate((record) => window.monkey.element.load(record), record);
  }

  /** Plays the last move of a challenge. It clears one card, so it meets one of these goals and misses the other. */
  function endChallenge() {
    const { seed, draw, moves } = pick(WINS);
    const line = moves.split(' ');
    const last = line.findIndex((move) => move.includes('f'));
    const challenge = { goal: pick(['cards:1', 'cards:2']), maxMoves: last + 1 };
    const record = { format: 'klondike', version: 2, seed, rules: { draw }, moves: line.slice(0, last) };
    return page.evaluate(
      async (record, move) => {
        await window.monkey.element.load(record);
        window.monkey.element.playMove(move);
      },
      { ...record, ...challenge },
      line[last],
    );
  }

  async function secondFinger() {
    const { x, y } = await anyCard();
    await (await page.touchscreen.touchStart(x, y)).end();
  }

  const method = () => page.evaluate((name) => void window.monkey.element[name](), pick(METHODS));
  const detach = () => ask('detach', pick([0, 1, 3]));
  const escape = () => page.keyboard.press('Escape');
  const interruptions = [escape, key, attribute, resize, method, detach, secondFinger, endgame];

  return {
    'legal drag': [16, async () => drag(...(await ask('legalMove', random())))],
    'stray drag': [4, async () => drag(await anyCard(), anywhere())],
    'drag cut short': [10, async () => drag(...(await ask('legalMove', random())), pick(interruptions))],
    'tap on a playable card': [8, async () => click((await ask('legalMove', random()))[0])],
    'tap on any card': [6, async () => click(await anyCard(), { count: pick([1, 1, 2]) })],
    'tap on the stock': [8, async () => click(await ask('pointAt', '[part~="stock"]', 0))],
    'tap anywhere': [4, () => click(anywhere())],
    button: [7, async () => click(await ask('pointAt', 'button', random()))],
    key: [17, key],
    escape: [3, escape],
    setting: [2, () => ask('changeSetting', random(), random())],
    method: [6, method],
    dialog: [1, () => page.evaluate((name) => window.monkey.element.showDialog(name), pick(DIALOGS))],
    endgame: [1, endgame],
    'end of a challenge': [3, endChallenge],
    attribute: [4, attribute],
    resize: [2, resize],
    detach: [1.5, detach],
    reload: [0.5, () => page.reload()],
  };
}
