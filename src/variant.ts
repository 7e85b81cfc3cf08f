// All that the shared code knows of a game. docs/architecture.md says how to add one.
import type { Card } from './core/cards.js';
import type { DealOptions, Engine } from './core/engine.js';
import type { CardGame } from './core/game.js';
import type { Pile, PileKind, Spot } from './core/piles.js';
import type { RecordInput } from './core/record.js';
import type { Hint, Solver } from './core/solver.js';
import type { GameTexts } from './locales/texts.js';
import type { Translator, Values } from './locales/translator.js';
import type { OptionTable, SettingValue } from './session/option.js';
import type { PlayedRecord } from './session/attempt.js';
import type { OptionValues } from './session/shared-options.js';
import type { Layout, Room } from './table/layout.js';

export interface Variant<Game extends CardGame = CardGame> extends Engine<Game>, GameTexts {
  readonly solver: Solver<Game>;
  /** Every attribute: the shared ones, the game's rules, and any others of its own. */
  readonly options: OptionTable;
  readonly scoring: Scoring<Game>;
  readonly speech: Speech<Game>;
  readonly pileKeys: PileKeys;
  readonly course?: Course<Game>;
  /** The shared settings that would change nothing here, and so are not offered. */
  readonly idleSettings?: readonly (keyof OptionValues)[];
  /** It is played by quick taps, so only two on the very same point make a double tap. */
  readonly isQuick?: boolean;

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
  /** The reason for a refusal that the cards do not make plain. It is written on the table as well as spoken. */
  obstacle?(game: Game, from: Spot, to?: string): Notice | undefined;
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
  /** The card cannot be moved again, so the focus does not follow it. */
  readonly leavesPlay?: boolean;
  /** The card at `to` goes too. The player taps both, even when they are hinted. */
  readonly isPair?: boolean;
  /** Too much for a double click on the stock to do twice. */
  readonly isWeighty?: boolean;
}

/** A text that is yet to be put in the player's language. */
export interface Notice {
  readonly key: string;
  readonly values?: Values;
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

export interface Help {
  readonly howToPlay: readonly PicturedRule[];
  readonly scoring: string;
  readonly tips: readonly string[];
}

export type Readout = 'score' | 'balance' | 'moves' | 'time';

/** Only a win keeps its `points`. A loss keeps the others too: a balance sums `money`, and fewer `strokes` are better. */
export type ScoreKind = 'points' | 'money' | 'strokes';

export interface Scoring<Game extends CardGame = CardGame> {
  /** The figures that are worth showing under these rules. */
  readouts(rules: Game['rules'], options: OptionValues): readonly Readout[];
  /** Takes a `rulesKey`. */
  readonly kindUnder: (rules: string) => ScoreKind;
  /** How near a game came to a win, from 0 to 1, for the chart of recent games. */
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
  /** What matters most, to be heard at a deal and to begin a reading of the table. */
  opening?(t: Translator, game: Game): string;
  /** What the piles do not show, to end a reading of the table. */
  remark(t: Translator, game: Game): string;
  /** The line that goes with a shared deal, and with its result after a win. */
  challenge(t: Translator, result?: { time: string; count: number }): string;
  help(t: Translator, rules: Game['rules']): Help;
}

/** The keys that take the focus, or a card, straight to a pile. */
export interface PileKeys {
  /** Pile ids by lower-case key. */
  readonly piles: Readonly<Record<string, string>>;
  /** Keys beside F that play the card to a pile of some kind. */
  readonly sends?: Readonly<Record<string, PileKind>>;
  /** Their rows in the help. */
  help(t: Translator): readonly (readonly [keys: string, meaning: string])[];
}

/** The types in which a game's element speaks to a page. */
export interface GameTypes {
  Game: CardGame;
  GameOptions: DealOptions;
  RecordInput: RecordInput;
  PlayedRecord: PlayedRecord;
  Hint: Hint;
  Settings: Readonly<Record<string, SettingValue>>;
}
