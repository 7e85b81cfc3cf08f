import { Fingers } from '../../src/table/fingers.js';
import { spotAt } from '../../src/table/hit.js';
import { Input } from '../../src/table/input.js';
import { Table } from '../../src/table/table.js';

const ROOM = { width: 1000, height: 700, gap: 10 };

/** Gives the last word of a text's key, such as `needs-king`, in place of the text. */
const keyName = (key) => key.split('.').at(-1);

/** Plays a game through `Fingers` and `Input`, wired as the element wires them. `log` has the moves and what was said. */
export class Player {
  log = [];
  time = 0;
  /** Where each finger last was. */
  #points = [];

  constructor(variant, game, { tap = 'move', noDrag = false, hinted, room = ROOM, stockRow } = {}) {
    this.variant = variant;
    this.room = room;
    this.stockRow = stockRow;
    this.seat(game);
    this.input = new Input({
      table: () => this.table,
      order: () => this.layout.order,
      bounds: () => ({ x: 0, y: 0, ...room }),
      options: () => ({ tap, noDrag }),
      hinted: () => hinted,
      play: (move) => {
        this.seat(this.game.play(move));
        this.log.push(move);
        this.input.drop();
        return true;
      },
      refuse: (from, to) => this.log.push(variant.speech.refusal(keyName, this.game, from, to)),
      notePicked: (card, change) => this.log.push((change === 'picked' ? '+' : '-') + card),
    });
    const player = this;
    this.fingers = new Fingers({
      input: this.input,
      get table() {
        return player.table;
      },
      get layout() {
        return player.layout;
      },
      act: (action) => action(),
      carry: (point) => this.input.carry(point),
      cancelInput: () => this.input.drop(),
    });
  }

  seat(game) {
    this.game = game;
    this.table = new Table(this.variant, game);
    this.layout = this.variant.layout(this.room, this.table.piles, {
      cardFace: 'auto',
      stockSide: 'left',
      stockRow: this.stockRow,
    });
  }

  get heard() {
    return this.log.join(' ');
  }

  get heldCard() {
    const { held } = this.input.state;
    return held && this.table.cardAt(held).face;
  }

  /** A point just inside the top left corner of a face-up card, or of a pile's mark. */
  pointOf(name) {
    const pile = this.table.piles.find(
      ({ id, cards }) => id === name || cards.some(({ face }) => face === name),
    );
    const { base, cards } = this.layout.piles[pile.id];
    const { x, y } = cards[pile.cards.findIndex(({ face }) => face === name)] ?? base;
    return { x: x + 2, y: y + 2 };
  }

  spotOf(name) {
    return spotAt(this.table, this.layout, this.pointOf(name));
  }

  /** On a card, a pile or a point, `afterMs` after the last event. */
  press(target, { finger = 0, afterMs = 1000 } = {}) {
    this.time += afterMs;
    this.#points[finger] = typeof target === 'string' ? this.pointOf(target) : target;
    this.fingers.down(finger, this.#points[finger], this.time);
    return this;
  }

  /** To a card or pile, and then some card widths further right and some card heights further down. */
  carry(name, widths = 0, heights = 0) {
    const { x, y } = this.pointOf(name);
    return this.#moveTo(
      { x: x + widths * this.layout.cardWidth, y: y + heights * this.layout.cardHeight },
      0,
    );
  }

  /** By some pixels to the right and down. */
  slide(right, down = 0, { finger = 0 } = {}) {
    const { x, y } = this.#points[finger];
    return this.#moveTo({ x: x + right, y: y + down }, finger);
  }

  /** Only a mouse has a `count` of clicks. */
  release({ finger = 0, afterMs = 0, count } = {}) {
    this.time += afterMs;
    this.fingers.up(finger, this.#points[finger], { time: this.time, count });
    return this;
  }

  tap(names, afterMs) {
    for (const name of names.split(' ')) this.press(name, { afterMs }).release();
    return this;
  }

  /** On whatever lies there by the second time. */
  tapTwice(name, afterMs, { count, driftPx = 0 } = {}) {
    const { x, y } = this.pointOf(name);
    return this.tap(name)
      .press({ x: x + driftPx, y }, { afterMs })
      .release({ count });
  }

  #moveTo(point, finger) {
    this.#points[finger] = point;
    this.fingers.move(finger, point);
    return this;
  }

  /** Calls a method of the input for each card or pile, as a key would. */
  key(method, names, ...more) {
    for (const name of names.split(' ')) this.input[method](this.spotOf(name), ...more);
    return this;
  }
}
