import { parseChoices } from '../core/choices.js';
import { checkDay, checkTimeZone } from '../core/day.js';
import { parseSeed } from '../core/deal.js';
import { DIFFICULTIES } from '../core/difficulty.js';
import { badOption, isObject } from '../core/errors.js';
import { checkPageAddress } from '../core/page-address.js';
import type { TextTable } from '../locales/texts.js';
import {
  checkedText,
  choice,
  flag,
  readsBack,
  text,
  type OptionTable,
  type SettingsOf,
  type ValuesOf,
} from './option.js';

// prettier-ignore
export const BUTTON_NAMES = [
  'new', 'restart', 'undo', 'redo', 'hint', 'finish', 'pause', 'rewind', 'settings', 'rules', 'stats', 'share', 'help',
  'calendar', 'review', 'tutorial', 'fullscreen',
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

const LOOK = { group: 'settings', section: 'looks' } as const;
const SCREEN = { group: 'settings', section: 'screen' } as const;

/** The attributes that every game has. Each game spreads them into its own table. */
export const SHARED_ATTRIBUTES = {
  /** Any text or number that names the first deal, or `daily` for today's date. Random unless set. */
  seed: { parse: parseSeed, ...readsBack<string | number>('') },

  // The next two are checked when they are dealt, since a bad one must not fall back to a default.

  /** An exact first deal: its cards, or what else the game's `importDeal` reads. It wins over `seed`. */
  deal: text(),

  /**
   * Moves played on the first deal before it is shown. Undo and restart stop there, and the game
   * stays out of the statistics.
   */
  setupMoves: text<string | readonly string[]>(),

  /**
   * A date written `YYYY-MM-DD`. With `seed="daily"`, deals that day. With another `seed` or a `deal`,
   * marks it as that day's daily, for a page whose server chooses.
   */
  day: checkedText(checkDay),

  /** An IANA name such as `Europe/Berlin`: where midnight is. The visitor's own zone unless set. */
  timeZone: checkedText(checkTimeZone),

  /** Keeps the table empty, in `:state(dealing)`, until it is removed or `newGame` or `load` is called. */
  defer: flag(),

  /** The name shown for the page's first deal, in place of its seed or date. */
  dealName: text(),

  /** Seeded and random deals are ones proved winnable under the rules in force. */
  winnable: { ...flag(), group: 'rules' },

  /** `any`, `easy`, `medium`, `hard` or `expert`, for seeded and random deals. All but `any` imply `winnable`. */
  difficulty: { ...choice(DIFFICULTIES), group: 'rules' },

  /**
   * `smart` hints may look at hidden cards, and the player may then choose `fair` ones, which never do.
   * `off` also removes the rewind, par, and all of the review but the player's own moves.
   */
  hints: {
    ...choice(['smart', 'fair', 'off']),
    values: ['smart', 'fair'],
    group: 'settings',
    requires: { hints: 'smart' },
  },

  /** Says so as soon as the game is proved past winning. Only with `smart` hints. */
  warnStuck: { ...flag(), group: 'settings', requires: { hints: 'smart' } },

  /** The player gets no undo, redo or rewind. */
  noUndo: flag(),

  /** The player can look and read the table, but not move. */
  readonly: flag(),

  /**
   * The built-in buttons and readouts: `all`, `none`, or a list from `new restart undo redo hint
   * finish pause rewind settings rules stats share help calendar review tutorial fullscreen score
   * moves time dialogs`. `rules` is the choice of rules and grades, `rewind` the way back to the last
   * position that could be won, and `dialogs` those that open by themselves when a game ends.
   */
  ui: { parse: parseControls, ...readsBack<string | readonly Control[]>('all') },

  /**
   * The settings and rules that the player is not offered, by their attributes, such as `theme draw`.
   * Those with no attribute are `speed`, `stock-row`, `show-time` and `show-score`.
   */
  lock: {
    parse: (given: unknown, attribute: string, choosable: readonly string[]): readonly string[] =>
      parseChoices(attribute, choosable, given),
    ...readsBack<string | readonly string[]>(''),
  },

  /** Keeps the games, settings and statistics in `localStorage` under this key. Without it nothing is stored. */
  storageKey: text(),

  /**
   * The query parameter in which a shared deal travels. Without it the URL is never read and there
   * is no Share button.
   */
  urlParam: text(),

  /**
   * The address that share links are built on, which may be relative. Unless set, it is the page's
   * `<link rel="canonical">`, or else the page's address without its query and fragment.
   */
  shareUrl: checkedText(checkPageAddress),

  // Each game has its own keys, so the type and the description are in `SharedProperties`.
  strings: { parse: parseStrings },

  /** `felt`, `light`, `dark`, `contrast`, or `auto` for light or dark as the device is. */
  theme: { ...choice(['felt', 'light', 'dark', 'auto', 'contrast']), ...LOOK },

  /** `green`, `teal`, `blue`, `plum`, `red`, `slate`, or `auto` for the theme's own table. */
  tableColor: { ...choice(['auto', 'green', 'teal', 'blue', 'plum', 'red', 'slate']), ...LOOK },

  /** `lattice`, `waves`, `fans`, `night`, `garden`, or `auto` for the theme's own back. */
  cardBack: { ...choice(['auto', 'lattice', 'waves', 'fans', 'night', 'garden']), ...LOOK },

  /** `classic`, `large`, or `auto` for large ranks on small cards. */
  cardFace: { ...choice(['auto', 'classic', 'large']), ...LOOK },

  /** `left` or `right`: the side of the stock, or of FreeCell's cells. */
  stockSide: { ...choice(['left', 'right']), ...SCREEN },

  /** With `move` a tap plays a card to its best place; with `select` it picks the card up. */
  tap: { ...choice(['move', 'select']), group: 'settings' },

  /** Gives each suit a colour of its own. */
  fourColor: { ...flag(), ...LOOK },

  /** Plays quiet sounds. */
  sound: { ...flag(), ...SCREEN },

  /** Every press is a tap, for unsteady hands. */
  noDrag: { ...flag(), group: 'settings' },
} satisfies OptionTable;

/** What only the player chooses. These have no attribute. */
export const PLAYER_SETTINGS = {
  stockRow: { ...choice(['top', 'bottom']), ...SCREEN },
  speed: { ...choice(['normal', 'slow', 'fast', 'off']), ...SCREEN },
  showTime: { ...flag({ isOnByDefault: true }), ...SCREEN },
  showScore: { ...flag({ isOnByDefault: true }), ...SCREEN },
} satisfies OptionTable;

/** The value of each option. Those of the game's own table are there too, for the game to read. */
export type OptionValues = ValuesWith<typeof SHARED_ATTRIBUTES>;

export type ValuesWith<Attributes> = ValuesOf<Attributes & typeof PLAYER_SETTINGS>;

export type SettingsWith<Attributes> = SettingsOf<Attributes & typeof PLAYER_SETTINGS>;
