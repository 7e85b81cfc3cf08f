import type { Texts } from './locales/texts.js';
import { LitElement } from 'lit';
import type { Draw, Passes, Penalty, Scoring } from './engine/rules.js';
import type { Config, Control } from '../../session/option-table.js';

/**
 * The types and the documentation of all that a page can set, hear and style, from which the manifest
 * is written. `KlondikeGame` gives the properties their accessors.
 *
 * @fires klondike-start - A game is on the table. Adds `reason`: `new`, `restart`, `resume`, `load`, `link` or `undo`.
 * @fires klondike-beforemove - The player is about to move; cancel it to refuse. Adds `move`.
 * @fires klondike-move - After each move, automatic ones too. Adds `move`, `cards`, `flipped` (a card or null) and `auto`.
 * @fires klondike-undo - After an undo or a rewind. Adds `moves`.
 * @fires klondike-redo - After a redo. Adds `moves`.
 * @fires klondike-win - After the last move's event, once for each `id`. Adds `undosUsed`, `hintsUsed` and `record`.
 * @fires klondike-lose - The status became `lost`.
 * @fires klondike-hint - A hint is shown. Adds `move` and `reason`.
 * @fires klondike-change - A read-only property other than the clock changed.
 * @fires klondike-tick - Each second that the clock runs.
 * @fires klondike-settings - The player changed a setting. Has only `name` and `value`.
 * @fires klondike-error - A bad attribute, link or stored value, or storage refused. Has only `code` and `message`.
 *
 * @slot win - Replaces the text of the dialog for a win.
 * @slot lose - Replaces the text of the dialog for no moves left.
 *
 * @csspart table - The whole game.
 * @csspart header - The bar with the deal's name and the readouts.
 * @csspart deal - The name or date of the deal.
 * @csspart status - The score, moves and clock.
 * @csspart toolbar - The bar of buttons.
 * @csspart tray - The menu behind More, on a narrow table.
 * @csspart message - A hint's reason, or a notice.
 * @csspart dialog - Any dialog.
 * @csspart button - Any button.
 * @csspart primary - With `button`: the main one of a dialog.
 * @csspart button-undo - With `button`: one for each `ui` name of a button, and for `more` and `close`.
 * @csspart pile - The place of a pile.
 * @csspart stock - With `pile`: the stock.
 * @csspart waste - With `pile`: the waste.
 * @csspart foundation - With `pile`: any foundation.
 * @csspart column - With `pile`: any column.
 * @csspart pile-t3 - With `pile`: one for each pile, in the notation.
 * @csspart empty - With `pile`: it holds no card.
 * @csspart target - With `pile`: the held or hinted card can go here.
 * @csspart card - A card.
 * @csspart face-down - With `card`: it shows its back, and has no name that tells what it is.
 * @csspart face-up - With `card`: it shows its face.
 * @csspart red - With `face-up`: a heart or a diamond.
 * @csspart black - With `face-up`: a spade or a club.
 * @csspart suit-h - With `face-up`: one for each suit.
 * @csspart rank-q - With `face-up`: one for each rank; ten is `t`.
 * @csspart card-qh - With `face-up`: one for each card.
 * @csspart selected - With `card`: it is picked up.
 * @csspart dragging - With `card`: it is being dragged.
 * @csspart hinted - With `card`: the hint is to move it.
 * @csspart art - The drawing on a face-up card.
 *
 * @cssState dealing - A winnable deal is being sought.
 * @cssState playing - The game goes on.
 * @cssState won - The game is won.
 * @cssState lost - No useful move is left.
 * @cssState paused - The cards are covered.
 *
 * @cssprop --klondike-table-background - Any `background`, for the table.
 * @cssprop --klondike-card-face-background - Any `background`, for face-up cards.
 * @cssprop --klondike-card-back-background - Any `background`, for face-down cards.
 * @cssprop --klondike-text-color - Text and icons on the table.
 * @cssprop --klondike-accent-color - The rings on selected, hinted and target cards.
 * @cssprop --klondike-red-color - Hearts and diamonds.
 * @cssprop --klondike-black-color - Spades and clubs.
 * @cssprop --klondike-font-family - The font of all text. Cards are drawn, and use none.
 * @cssprop [--klondike-font-size=14px] - The size of text.
 * @cssprop --klondike-card-radius - The corners of cards and piles.
 * @cssprop --klondike-card-shadow - Any `box-shadow`, for cards at rest.
 * @cssprop --klondike-card-max-width - The widest that a card may grow.
 * @cssprop --klondike-gap - The space between columns.
 * @cssprop [--klondike-move-duration=230ms] - How long a card takes to fly. `0s` stops the cards' motion.
 */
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
