import { LitElement } from 'lit';
import type { Draw, Passes, Penalty, Scoring } from '../engine/rules.js';
import type { Texts } from '../locales/texts.js';
import type { Config, Control } from '../play/config.js';

/** The types and the documentation of what a page can set. `KlondikeGame` gives them their accessors. */
export class KlondikeAttributes extends LitElement {
  /**
   * Cards turned by each draw: `1` or `3`, also written `one` or `three`.
   * @attr draw
   * @default 1
   */
  declare draw: Draw;

  /**
   * `standard`, `vegas`, `time-and-moves` or `none`.
   * @attr scoring
   * @default standard
   */
  declare scoring: Scoring;

  /**
   * Passes through the stock: a whole number from 1, or `unlimited`. Unless it is set, Vegas allows
   * 1 in draw 1 and 3 in draw 3, and other scoring has no limit.
   * @attr passes
   */
  declare passes: Passes | null;

  /**
   * For standard scoring, a list from `recycle` and `time`.
   * @attr penalties
   */
  declare penalties: string | readonly Penalty[];

  /**
   * Any text or number that names the first deal, or `daily` for the local date. Random unless set.
   * @attr seed
   */
  declare seed: string | number;

  /**
   * An exact first deal of 52 cards. It wins over `seed`.
   * @attr deal
   */
  declare deal: string;

  /**
   * Moves played on the first deal before it is shown. Undo and restart stop there, and the game
   * stays out of the statistics.
   * @attr setup-moves
   */
  declare setupMoves: string | readonly string[];

  /**
   * Seeded and random deals are ones proved winnable under the rules in force.
   * @attr winnable
   */
  declare winnable: boolean;

  /**
   * In Vegas, shows the balance carried from deal to deal.
   * @attr cumulative
   */
  declare cumulative: boolean;

  /**
   * `finish` plays a game out when that is sure to succeed, `aces` also sends aces up, `safe` also
   * any card that cannot be needed, and `off` does nothing.
   * @attr auto-move
   * @default finish
   */
  declare autoMove: Config['autoMove'];

  /**
   * `smart` hints may look at hidden cards and `fair` ones never do. `off` also removes the rewind.
   * @attr hints
   * @default smart
   */
  declare hints: Config['hints'];

  /**
   * The player gets no undo, redo or rewind.
   * @attr no-undo
   */
  declare noUndo: boolean;

  /**
   * The player can look and read the table, but not move.
   * @attr readonly
   */
  declare readonly: boolean;

  /**
   * With `move` a tap plays a card to its best place; with `select` it picks the card up.
   * @attr tap
   * @default move
   */
  declare tap: Config['tap'];

  /**
   * Every press is a tap, for unsteady hands.
   * @attr no-drag
   */
  declare noDrag: boolean;

  /**
   * The built-in buttons and readouts: `all`, `none`, or a list from `new restart undo redo hint
   * finish pause rewind settings rules stats share help score moves time dialogs`.
   * @attr ui
   * @default all
   */
  declare ui: string | readonly Control[];

  /**
   * Keeps the game, settings and statistics in `localStorage` under `klondike:<key>:`. Without it
   * nothing is stored.
   * @attr storage-key
   */
  declare storageKey: string;

  /**
   * The query parameter in which a shared deal travels. Without it the URL is never read and there
   * is no Share button.
   * @attr url-param
   */
  declare urlParam: string;

  /**
   * `felt`, `light`, `dark`, `contrast`, or `auto` for light or dark as the device is.
   * @attr theme
   * @default felt
   */
  declare theme: Config['theme'];

  /**
   * `classic`, `large`, or `auto` for large ranks on small cards.
   * @attr card-face
   * @default auto
   */
  declare cardFace: Config['cardFace'];

  /**
   * `left` or `right`.
   * @attr stock-side
   * @default left
   */
  declare stockSide: Config['stockSide'];

  /**
   * Gives each suit a colour of its own.
   * @attr four-color
   */
  declare fourColor: boolean;

  /**
   * Plays quiet sounds.
   * @attr sound
   */
  declare sound: boolean;

  /** Texts that replace those of the language in use, by key. */
  declare strings: Partial<Texts> | null | undefined;
}
