import type { CSSResultGroup } from 'lit';
import type * as events from '../../session/events.js';
import type { Clearable, PropertiesOf } from '../../session/option.js';
import type { PlayedFields } from '../../session/round.js';
import type { Sharing, Waiting } from '../../ui/controllers/event-queue.js';
import { SolitaireElement } from '../../ui/element.js';
import { stylesFor } from '../../ui/styles/index.js';
import type { Game, GameOptions, GameRecord, RecordInput, Rules } from './engine/index.js';
import type { Texts } from './locales/texts.js';
import { options, type Settings } from './options.js';
import type { Hint } from './solver/index.js';
import { klondike } from './variant.js';

export type { PluralText } from '../../locales/texts.js';
export type { Daily } from '../../session/statistics/days.js';
export type { Stats } from '../../session/statistics/results.js';
export type { ExportedData } from '../../session/storage/exported-data.js';
export type { Settings, Texts };

/** A record as the element writes it. */
export interface PlayedRecord extends GameRecord, PlayedFields {}

/** What the detail of every event about a game begins with. */
export type GameDetail = events.GameDetail<Rules>;

interface KlondikeTypes {
  Game: Game;
  GameOptions: GameOptions;
  RecordInput: RecordInput;
  PlayedRecord: PlayedRecord;
  Hint: Hint;
  Settings: Settings;
  Texts: Texts;
}

export type KlondikeEventMap = {
  [Name in events.EventName as `klondike-${Name}`]: CustomEvent<events.Details<KlondikeTypes>[Name]> &
    (Name extends 'beforestart' ? Waiting : Name extends 'share' ? Sharing : unknown);
};

declare global {
  // The events bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap extends KlondikeEventMap {}
}

type Properties = PropertiesOf<typeof options>;

// A mapped type cannot take more than it gives back, so the accessors are written out.
/** A property for each attribute, with the documentation that the table of options gives it. */
export interface KlondikeGame extends Properties {
  get draw(): Properties['draw'];
  set draw(value: Clearable<Properties['draw']>);
  get scoring(): Properties['scoring'];
  set scoring(value: Clearable<Properties['scoring']>);
  get passes(): Properties['passes'];
  set passes(value: Clearable<Properties['passes']>);
  get penalties(): Properties['penalties'];
  set penalties(value: Clearable<Properties['penalties']>);
  get seed(): Properties['seed'];
  set seed(value: Clearable<Properties['seed']>);
  get deal(): Properties['deal'];
  set deal(value: Clearable<Properties['deal']>);
  get setupMoves(): Properties['setupMoves'];
  set setupMoves(value: Clearable<Properties['setupMoves']>);
  get day(): Properties['day'];
  set day(value: Clearable<Properties['day']>);
  get timeZone(): Properties['timeZone'];
  set timeZone(value: Clearable<Properties['timeZone']>);
  get defer(): Properties['defer'];
  set defer(value: Clearable<Properties['defer']>);
  get dealName(): Properties['dealName'];
  set dealName(value: Clearable<Properties['dealName']>);
  get winnable(): Properties['winnable'];
  set winnable(value: Clearable<Properties['winnable']>);
  get difficulty(): Properties['difficulty'];
  set difficulty(value: Clearable<Properties['difficulty']>);
  get hints(): Properties['hints'];
  set hints(value: Clearable<Properties['hints']>);
  get warnStuck(): Properties['warnStuck'];
  set warnStuck(value: Clearable<Properties['warnStuck']>);
  get noUndo(): Properties['noUndo'];
  set noUndo(value: Clearable<Properties['noUndo']>);
  get readonly(): Properties['readonly'];
  set readonly(value: Clearable<Properties['readonly']>);
  get ui(): Properties['ui'];
  set ui(value: Clearable<Properties['ui']>);
  get lock(): Properties['lock'];
  set lock(value: Clearable<Properties['lock']>);
  get storageKey(): Properties['storageKey'];
  set storageKey(value: Clearable<Properties['storageKey']>);
  get urlParam(): Properties['urlParam'];
  set urlParam(value: Clearable<Properties['urlParam']>);
  get theme(): Properties['theme'];
  set theme(value: Clearable<Properties['theme']>);
  get tableColor(): Properties['tableColor'];
  set tableColor(value: Clearable<Properties['tableColor']>);
  get cardBack(): Properties['cardBack'];
  set cardBack(value: Clearable<Properties['cardBack']>);
  get cardFace(): Properties['cardFace'];
  set cardFace(value: Clearable<Properties['cardFace']>);
  get stockSide(): Properties['stockSide'];
  set stockSide(value: Clearable<Properties['stockSide']>);
  get tap(): Properties['tap'];
  set tap(value: Clearable<Properties['tap']>);
  get fourColor(): Properties['fourColor'];
  set fourColor(value: Clearable<Properties['fourColor']>);
  get sound(): Properties['sound'];
  set sound(value: Clearable<Properties['sound']>);
  get noDrag(): Properties['noDrag'];
  set noDrag(value: Clearable<Properties['noDrag']>);
  get cumulative(): Properties['cumulative'];
  set cumulative(value: Clearable<Properties['cumulative']>);
  get autoMove(): Properties['autoMove'];
  set autoMove(value: Clearable<Properties['autoMove']>);
}

/**
 * A game of Klondike solitaire.
 *
 * @fires klondike-beforestart - The player is about to get another game; cancel it to refuse, or hold it with `event.waitUntil(promise)`. Adds `reason` (`new`, `restart` or `daily`) and, for the last, `day`.
 * @fires klondike-start - A game is on the table. Adds `reason` (`new`, `restart`, `resume`, `load`, `link` or `undo`) and `previous`: the same summary of the game that was left, or null.
 * @fires klondike-beforemove - The player is about to move; cancel it to refuse. Adds `move`.
 * @fires klondike-move - After each move, automatic ones too. Adds `move`, `cards`, `flipped` (a card or null) and `auto`.
 * @fires klondike-undo - After an undo or a rewind. Adds `moves` and `reason`: `undo` or `rewind`.
 * @fires klondike-redo - After a redo. Adds `moves`.
 * @fires klondike-win - After the last move's event, once for each `id`. Adds `undosUsed`, `hintsUsed` and `record`.
 * @fires klondike-lose - The status became `lost`.
 * @fires klondike-hint - A hint is shown. Adds `move` and `reason`.
 * @fires klondike-change - A read-only property other than the clock changed.
 * @fires klondike-tick - Each second that the clock runs.
 * @fires klondike-settings - The player changed a setting. Has only `name` and `value`.
 * @fires klondike-share - The player is about to share; cancel it, or change `event.shareData`: `{ text, url, files? }`.
 * @fires klondike-dialog - A dialog opened. Has only `name`: one for `showDialog`, or `deal`, `replace`, `win` or `lose`.
 * @fires klondike-save - What `exportData()` would give has changed. At most once a task, with an empty detail.
 * @fires klondike-error - A bad attribute, link or stored value, or storage refused. Has only `code` and `message`.
 *
 * @slot win - Replaces the text of the dialog for a win.
 * @slot win-extra - Goes under the result of a win, which stays.
 * @slot toolbar - The page's own buttons, among the built-in ones.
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
 * @csspart button-undo - With `button`: one for each `ui` name of a button, and for `more`, `close` and `back`.
 * @csspart pile - The place of a pile.
 * @csspart stock - With `pile`: the stock.
 * @csspart waste - With `pile`: the waste.
 * @csspart foundation - With `pile`: any foundation.
 * @csspart column - With `pile`: any column.
 * @csspart pile-t3 - With `pile`: one for each pile, in the notation.
 * @csspart empty - With `pile`: it holds no card.
 * @csspart target - With `pile`: the held or hinted card can go here.
 * @csspart count - On the stock: its cards, and the passes left where they are limited.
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
 * @cssState dealing - A winnable deal is being sought, or the page holds the deal back.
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
 * @cssprop --klondike-pile-color - The outlines and marks of empty piles.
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
export class KlondikeGame extends SolitaireElement<KlondikeTypes> {
  static override styles: CSSResultGroup = stylesFor(klondike.name);

  static {
    this.defineOptions(options);
  }

  constructor() {
    super(klondike);
  }
}
