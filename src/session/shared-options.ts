import { parseChoices } from '../core/choices.js';
import { checkDay, checkTimeZone } from '../core/day.js';
import { parseSeed } from '../core/deal.js';
import { DIFFICULTIES } from '../core/difficulty.js';
import { badOption, isObject } from '../core/errors.js';
import { goalText, parseGoal, parseMaxMoves } from '../core/goal.js';
import { checkPageAddress } from '../core/page-address.js';
import type { TextTable } from '../locales/texts.js';
import {
  checkedText,
  choice,
  flag,
  readsBack,
  text,
  unlessCleared,
  type OptionTable,
  type SettingsOf,
  type ValuesOf,
} from './option.js';

// prettier-ignore
export const BUTTON_NAMES = [
  'new', 'restart', 'undo', 'redo', 'hint', 'finish', 'pause', 'rewind', 'settings', 'rules', 'stats', 'share', 'help',
  'calendar', 'review', 'tutorial', 'fullscreen', 'challenge',
] as const;

const CONTROLS = [...BUTTON_NAMES, 'score', 'moves', 'time', 'dialogs'] as const;

/** A built-in button or readout. */
export type Control = (typeof CONTROLS)[number];

function parseControls(given: unknown): readonly Control[] {
  const names = parseChoices('ui', ['all', 'none', ...CONTROLS], given);
  return CONTROLS.filter((control) => !names.length || names.includes('all') || names.includes(control));
}

function parseStrings(given: unknown, attribute: string): TextTable {
  try {
    const table: unknown = typeof given === 'string' ? JSON.parse(given.trim() || '{}') : (given ?? {});
    if (isObject(table)) return table as TextTable;
  } catch {
    // Malformed JSON gets the same message as any other bad value.
  }
  throw badOption(attribute, 'an object of texts, or its JSON', given);
}

const APPEARANCE = { group: 'settings', section: 'appearance' } as const;
const GENERAL = { group: 'settings', section: 'general' } as const;

/** The attributes that every game has. Each game spreads them into its own table. */
export const SHARED_ATTRIBUTES = {
  /** The seed of the first deal: any text or number, or `daily` for today's date. The default is a random seed. */
  seed: { parse: parseSeed, ...readsBack<string | number>('') },

  // `deal` and `setupMoves` are validated when the game is dealt, because a bad value must not fall back to a
  // default.

  /**
   * The exact first deal, as a list of cards or any other format that the game's `importDeal` reads. It overrides
   * `seed`.
   */
  deal: text(),

  /**
   * Moves that are played on the first deal before it is shown. Undo and restart go back only to that position,
   * and the game does not count in the statistics.
   */
  setupMoves: text<string | readonly string[]>(),

  /**
   * The goal of the first deal: `win`, `cards:20` to clear 20 cards, `rank:7` to clear every seven, or `score:500`
   * to reach that score. In Golf, the player must get down to the score.
   */
  goal: { parse: (given: unknown, attribute: string): string => goalText(parseGoal(given, attribute)) },

  /** The goal of the first deal must be met within this many moves. The default is no limit. */
  maxMoves: {
    parse: (given: unknown, attribute: string): number | null =>
      parseMaxMoves(unlessCleared(given), attribute),
  },

  /**
   * What completes a day. With `deal`, the player must win the day's deal. With `challenge`, each day has a goal and
   * a move limit that are proved reachable.
   */
  dailyMode: choice(['deal', 'challenge']),

  /**
   * A date in the form `YYYY-MM-DD`. With `seed="daily"`, the element deals that day's game. With another `seed`
   * or a `deal`, it marks that deal as the daily deal of that day, so that your server can choose the deal.
   */
  day: checkedText(checkDay),

  /**
   * The time zone in which the daily deal changes at midnight, as an IANA name such as `Europe/Berlin`. The
   * default is the player's time zone.
   */
  timeZone: checkedText(checkTimeZone),

  /**
   * Delays the first deal. The table stays empty, in `:state(dealing)`, until you remove the attribute or call
   * `newGame` or `load`.
   */
  defer: flag(),

  /** The name to show for the host page's first deal, instead of its seed or date. */
  dealName: text(),

  /**
   * The difficulty of seeded and random deals: `any`, `easy`, `medium`, `hard` or `expert`. Every value except
   * `any` implies `winnable`.
   */
  difficulty: { ...choice(DIFFICULTIES), group: 'rules', isMain: true },

  /** Limits seeded and random deals to those that the solver has proved winnable under the current rules. */
  winnable: { ...flag(), group: 'rules' },

  /**
   * `smart` hints may use hidden cards, and `fair` hints use only visible cards. With `smart`, the player can
   * switch to `fair`. `off` removes hints, rewind and par, and limits the review to the player's own moves.
   */
  hints: {
    ...choice(['smart', 'fair', 'off']),
    values: ['smart', 'fair'],
    group: 'settings',
    requires: { hints: 'smart' },
  },

  /** Warns the player as soon as the solver proves that the game cannot be won. It works only with `smart` hints. */
  warnStuck: { ...flag(), group: 'settings', requires: { hints: 'smart' } },

  /** Removes undo, redo and rewind for the player. */
  noUndo: flag(),

  /** The player can see the cards and read them with a screen reader, but cannot move them. */
  readonly: flag(),

  /**
   * The built-in buttons and readouts to show: `all`, `none`, or a list from `new restart undo redo hint finish
   * pause rewind settings rules stats share help calendar review tutorial fullscreen challenge score moves time dialogs`.
   * `rules` lets the player choose the rules and the difficulty. `rewind` goes back to the last position that
   * could be won. `challenge` shares a won game for a friend to beat. `dialogs` means the dialogs that open when a
   * game ends.
   */
  ui: { parse: parseControls, ...readsBack<string | readonly Control[]>('all') },

  /**
   * The settings and rules that the player cannot change, as a list of attribute names such as `theme draw`. You
   * can also list `speed`, `stock-row`, `show-time` and `show-score`, which have no attribute. In Klondike,
   * locking `scoring` also takes `penalties` and `cumulative` out of Settings.
   */
  lock: {
    parse: (given: unknown, attribute: string, choosable: readonly string[]): readonly string[] =>
      parseChoices(attribute, choosable, given),
    ...readsBack<string | readonly string[]>(''),
  },

  /** Saves the games, settings and statistics in `localStorage` under this key. Without a key, nothing is stored. */
  storageKey: text(),

  /**
   * The name of the query parameter that holds a shared deal. Without it, the element never reads the URL and has
   * no Share button.
   */
  urlParam: text(),

  /**
   * The base address of share links, which may be relative. The default is the host page's
   * `<link rel="canonical">`, or else the host page's address without its query and fragment.
   */
  shareUrl: checkedText(checkPageAddress),

  // Each game has its own text keys, so the type and the description are in scripts/entry-templates.js.
  strings: { parse: parseStrings },

  /** The theme: `felt`, `light`, `dark`, `contrast`, or `auto` to follow the device's light or dark mode. */
  theme: { ...choice(['felt', 'light', 'dark', 'auto', 'contrast']), ...APPEARANCE },

  /** The colour of the table: `green`, `teal`, `blue`, `plum`, `red`, `slate`, or `auto` for the theme's colour. */
  tableColor: { ...choice(['auto', 'green', 'teal', 'blue', 'plum', 'red', 'slate']), ...APPEARANCE },

  /** The design of the card backs: `lattice`, `waves`, `fans`, `night`, `garden`, or `auto` for the theme's design. */
  cardBack: { ...choice(['auto', 'lattice', 'waves', 'fans', 'night', 'garden']), ...APPEARANCE },

  /** The design of the card faces: `classic`, `large`, or `auto` to use large faces when the cards are small. */
  cardFace: { ...choice(['auto', 'classic', 'large']), ...APPEARANCE },

  /** The side of the table for the stock, or for FreeCell's cells: `left` or `right`. */
  stockSide: { ...choice(['left', 'right']), ...GENERAL },

  /** What a tap on a card does. `move` plays the card to its best place, and `select` picks the card up. */
  tap: { ...choice(['move', 'select']), group: 'settings' },

  /** Gives each suit a colour of its own. */
  fourColor: { ...flag(), ...APPEARANCE },

  /** Plays quiet sounds. */
  sound: { ...flag(), ...GENERAL },

  /** Turns dragging off, so that every press is a tap. This helps players with unsteady hands. */
  noDrag: { ...flag(), group: 'settings' },
} satisfies OptionTable;

/** The settings that only the player chooses. They have no attribute. */
export const PLAYER_SETTINGS = {
  stockRow: { ...choice(['top', 'bottom']), ...GENERAL },
  speed: { ...choice(['normal', 'slow', 'fast', 'off']), ...GENERAL },
  showTime: { ...flag({ isOnByDefault: true }), ...GENERAL },
  showScore: { ...flag({ isOnByDefault: true }), ...GENERAL },
} satisfies OptionTable;

/** The value of each option. At run time the object also has the game's own options, which only that game reads. */
export type OptionValues = ValuesWith<typeof SHARED_ATTRIBUTES>;

export type ValuesWith<Attributes> = ValuesOf<Attributes & typeof PLAYER_SETTINGS>;

export type SettingsWith<Attributes> = SettingsOf<Attributes & typeof PLAYER_SETTINGS>;
