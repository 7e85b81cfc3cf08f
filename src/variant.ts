// The interface between the shared code and a game. `defineGameWithEngine` in src/kit makes one.
import type { Card } from './core/cards.js';
import type { DealOptions, Engine } from './core/engine.js';
import type { CardGame } from './core/game.js';
import type { Pile, PileKind, Spot } from './core/piles.js';
import type { RecordInput } from './core/record.js';
import type { ChallengeSolver, Hint, HintOptions, Solver } from './core/solver.js';
import type { GameTexts } from './locales/texts.js';
import type { Translator, Values } from './locales/translator.js';
import type { OptionTable, SettingValue } from './session/option.js';
import type { PlayedRecord } from './session/played-record.js';
import type { OptionValues } from './session/shared-options.js';
import type { Layout, Room } from './table/layout.js';

export interface Variant<Game extends CardGame = CardGame> extends Engine<Game>, GameTexts {
  /**
   * Without a solver, a game has no winnable deals or par, it can rewind only in a challenge, and its review shows
   * only the player's moves.
   */
  readonly solver?: Solver<Game>;
  hint(this: void, game: Game, options?: HintOptions): Promise<Hint | null>;
  /** Finds challenges, and gives hints for them. A game without a solver has these too. */
  readonly challenges: ChallengeSolver<Game>;
  /** All options of the element: the shared options, the game's rules, and any other options of this game. */
  readonly options: OptionTable;
  readonly scoring: Scoring<Game>;
  readonly speech: Speech<Game>;
  readonly pileKeys: PileKeys;
  readonly course?: Course<Game>;
  /** The shared settings that have no effect in this game, and so are not offered to the player. */
  readonly idleSettings?: readonly (keyof OptionValues)[];
  /** True for a game that is played with quick taps. Two taps then count as a double tap only at the same point. */
  readonly isQuick?: boolean;
  /** Whether cards are removed in pairs. Help then explains taps and drags differently. */
  hasPairs?(): boolean;

  /**
   * Returns the piles in the order that a screen reader reads them. With no game, it returns the piles of an empty
   * table.
   */
  piles(game: Game | null): readonly Pile[];
  layout(room: Room, piles: readonly Pile[], options: OptionValues): Layout;
  /**
   * Returns the legal moves of the card at a spot, together with the cards on top of it. For the stock, it returns
   * the move that pressing the stock makes.
   */
  movesFrom(game: Game, from: Spot): readonly LegalMove[];
  /**
   * Decides what one tap on a card does: make a move, select the card, or nothing. `visited` lists the piles that
   * the previous taps moved this card from.
   */
  tap(game: Game, from: Spot, visited: readonly string[]): LegalMove | 'select' | undefined;
  /** Returns the move to play automatically after the player's move, if there is one. */
  autoMove?(game: Game, options: OptionValues): string | undefined;
  /** Returns the next move to a foundation that has no risk. A right click on the empty table plays these moves. */
  safeMove?(game: Game): string | undefined;
  /** Returns the next move of an automatic finish that is certain to win. */
  finishingMove?(game: Game): string | undefined;
}

export interface LegalMove {
  /** The move in the game's notation. Shared code never parses it, and only passes it back to the game. */
  readonly move: string;
  /** The destination pile. Pressing the stock has no destination. */
  readonly to?: string;
  /**
   * Other piles that the player can aim at to make this move. For example, a drop on any foundation goes to the
   * correct foundation.
   */
  readonly standIns?: readonly string[];
  /** True when the card cannot move again after this move, so the focus does not follow it. */
  readonly leavesPlay?: boolean;
  /** True when the card at `to` is removed too. The player taps both cards, even when a hint shows them. */
  readonly isPair?: boolean;
  /** True for a stock move with a large effect, which a double click must not play twice. */
  readonly isWeighty?: boolean;
}

/** A text key and its values, to be translated when the text is shown. */
export interface Notice {
  readonly key: string;
  readonly values?: Values;
}

/** The tutorial: a prepared deal and lessons for its first moves. The solver wins the game from there. */
export interface Course<Game extends CardGame = CardGame> {
  readonly start: () => Game;
  readonly lessons: readonly Lesson[];
}

export interface Lesson {
  readonly move: string;
  /** The key of the text that explains the move. */
  readonly text: string;
}

/** One rule of the game, with example cards that illustrate it. */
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

/**
 * `points` count only for a win. `money` and `strokes` also count for a loss. Money adds up to a balance, and
 * fewer strokes are better.
 */
export type ScoreKind = 'points' | 'money' | 'strokes';

export interface Scoring<Game extends CardGame = CardGame> {
  /** Returns the readouts to show under these rules. */
  readouts(rules: Game['rules'], options: OptionValues): readonly Readout[];
  /** Returns the kind of score for a set of rules. The argument is the result of `rulesKey`. */
  readonly kindUnder: (rules: string) => ScoreKind;
  /** Returns how close a game came to a win, from 0 to 1, for the chart of recent games. */
  progress(game: Game): number;
}

/** The texts that depend on the game's rules. Each method returns whole sentences, or an empty string. */
export interface Speech<Game extends CardGame = CardGame> {
  /** The full name, such as `Spider solitaire`. */
  title(t: Translator): string;
  /** The short name for the header, such as `Spider`. */
  name(t: Translator): string;
  /** Names the main rules in a few words each, such as `Draw 3` and `Vegas`. */
  summary?(t: Translator, rules: Game['rules']): readonly string[];
  /** Says what pressing the stock would do. */
  stock(t: Translator, game: Game): string;
  /** Says which card a legal move takes, and where to. Cards have their full names, unless `nameOf` is given. */
  move(t: Translator, game: Game, move: string, nameOf?: (card: Card) => string): string;
  /** Describes the last move and any card that it revealed. */
  lastMove(t: Translator, game: Game): string;
  /**
   * Explains why the card at a spot cannot move to a pile. Without `to`, it explains why nothing can be done at
   * that spot.
   */
  refusal(t: Translator, game: Game, from: Spot, to?: string): string;
  /** Explains why a hinted move is good. It is announced after the move. */
  hintReason(t: Translator, hint: Hint, nameOf?: (card: Card) => string): string;
  /** Replaces the hint on the screen, which is otherwise the move and then its reason. Cards are written like `7♠`. */
  advice?(t: Translator, game: Game, hint: Hint): string;
  /** Gives the most important facts. It is announced after a deal, and first when the player asks to hear the table. */
  opening?(t: Translator, game: Game): string;
  /** Gives the facts that the piles do not show. It is announced last when the player asks to hear the table. */
  remark(t: Translator, game: Game): string;
  help(t: Translator, rules: Game['rules']): Help;
}

/** The keys that move the focus, or a card, directly to a pile. */
export interface PileKeys {
  /** Maps each lower-case key to the id of the pile that gets the focus. */
  readonly piles: Readonly<Record<string, string>>;
  /** The keys, other than F, that play the focused card to a kind of pile. */
  readonly sends?: Readonly<Record<string, PileKind>>;
  /** Returns the rows for these keys in the Help dialog. */
  help(t: Translator): readonly (readonly [keys: string, meaning: string])[];
}

/** The types that a game's element uses in its public API. */
export interface GameTypes {
  Game: CardGame;
  GameOptions: DealOptions;
  RecordInput: RecordInput;
  PlayedRecord: PlayedRecord;
  Hint: Hint;
  Settings: Readonly<Record<string, SettingValue>>;
}
