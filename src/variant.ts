// All that the shared code knows of a game. docs/architecture.md says how to add one.
import type { Card } from './core/cards.js';
import type { DealOptions, Engine } from './core/engine.js';
import type { CardGame } from './core/game.js';
import type { Pile, Spot } from './core/piles.js';
import type { RecordInput } from './core/record.js';
import type { Hint, Solver } from './core/solver.js';
import type { TextTable } from './locales/texts.js';
import type { Translator } from './locales/translator.js';
import type { OptionTable, SettingValue } from './session/option.js';
import type { PlayedRecord } from './session/round.js';
import type { OptionValues } from './session/shared-options.js';
import type { Layout, Room } from './table/layout.js';

export interface Variant<Game extends CardGame = CardGame> extends Engine<Game> {
  readonly solver: Solver<Game>;
  /** Every attribute: the shared ones, the game's rules, and any others of its own. */
  readonly options: OptionTable;
  readonly scoring: Scoring<Game>;
  /** The game's own texts, in English. */
  readonly texts: TextTable;
  readonly speech: Speech<Game>;
  readonly pileKeys: PileKeys;
  readonly course?: Course<Game>;

  /** In the order in which they are read out. With no game, the piles of an empty table. */
  piles(game: Game | null): readonly Pile[];
  layout(room: Room, piles: readonly Pile[], options: OptionValues): Layout;
  /** The legal moves of the card at a spot, with those on it. For the stock itself, what pressing it does. */
  movesFrom(game: Game, from: Spot): readonly LegalMove[];
  /**
   * What one tap on a card does: a move, picking the card up, or nothing.
   * `visited` has the piles that the taps just before took this card from.
   */
  tap(game: Game, from: Spot, visited: readonly string[]): LegalMove | 'select' | undefined;
  /** The move to make by itself after the player's, if any. */
  autoMove?(game: Game, options: OptionValues): string | undefined;
  /** The next card that can go up at no risk, for a right click on the bare table. */
  safeMove?(game: Game): string | undefined;
  /** The next move of a finish that is sure to win. */
  finishingMove?(game: Game): string | undefined;
}

export interface LegalMove {
  /** In the game's notation. Shared code only hands it back. */
  readonly move: string;
  /** The pile to put the card on. Pressing the stock has none. */
  readonly to?: string;
  /** Piles that are as good to aim at, as any foundation is for the right one. */
  readonly standIns?: readonly string[];
}

/** The tutorial: a prepared deal, and its first moves. The solver wins it from there. */
export interface Course<Game extends CardGame = CardGame> {
  readonly start: () => Game;
  readonly lessons: readonly Lesson[];
}

export interface Lesson {
  readonly move: string;
  /** The key of the text that teaches it. */
  readonly text: string;
}

/** One rule of the game, with the cards that show it. */
export interface PicturedRule {
  readonly text: string;
  /** Small piles, side by side. Null is a card that lies face down. */
  readonly piles: readonly {
    readonly cards: readonly (Card | null)[];
    readonly spread?: 'downwards' | 'sideways';
  }[];
}

export type Readout = 'score' | 'balance' | 'moves' | 'time';

export interface Scoring<Game extends CardGame = CardGame> {
  /** The figures that are worth showing under these rules. */
  readouts(rules: Game['rules'], options: OptionValues): readonly Readout[];
  /** Whether the score is money, which a loss also keeps and a balance sums. Takes a `rulesKey`. */
  isMoney(rules: string): boolean;
  /** How near a game came to a win, from 0 to 52, for the chart of recent games. */
  progress(game: Game): number;
}

/** What the game says of its own rules. Each gives whole sentences, or an empty text. */
export interface Speech<Game extends CardGame = CardGame> {
  title(t: Translator): string;
  /** What pressing the stock would do. */
  stock(t: Translator, game: Game): string;
  /** Which card a legal move would take where. Cards have their full names, unless `nameOf` gives others. */
  move(t: Translator, game: Game, move: string, nameOf?: (card: Card) => string): string;
  /** The last move, and what it brought to light. */
  lastMove(t: Translator, game: Game): string;
  /** Why the card at a spot cannot go to a pile or, with no pile, why nothing can be done there. */
  refusal(t: Translator, game: Game, from: Spot, to?: string): string;
  /** Why a hinted move is good, to be heard after the move itself. */
  hintReason(t: Translator, hint: Hint): string;
  /** The move and its purpose in one, to be read: cards are written as `7♠`. */
  advice(t: Translator, game: Game, hint: Hint): string;
  /** What the piles do not show, to end a reading of the table. */
  remark(t: Translator, game: Game): string;
  /** The line that goes with a shared deal, and with its result after a win. */
  challenge(t: Translator, result?: { time: string; count: number }): string;
  help(
    t: Translator,
    rules: Game['rules'],
  ): { howToPlay: readonly PicturedRule[]; scoring: string; tips: readonly string[] };
}

/** The keys that take the focus straight to a pile. */
export interface PileKeys {
  /** Pile ids by lower-case key. */
  readonly piles: Readonly<Record<string, string>>;
  /** Their row in the help. */
  help(t: Translator): readonly [keys: string, meaning: string];
}

/** The types in which a game's element speaks to a page. */
export interface GameTypes {
  Game: CardGame;
  GameOptions: DealOptions;
  RecordInput: RecordInput;
  PlayedRecord: PlayedRecord;
  Hint: Hint;
  Settings: Readonly<Record<string, SettingValue>>;
  Texts: TextTable;
}
