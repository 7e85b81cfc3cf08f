// Every attribute of the element, by the panel and the heading that it stands under.
// The first of a choice's values is the default.
import { GAME, IS_COLLECTION } from './game.js';

const kind = (type) => (name, about, more) => ({ type, name, about, ...more });
const flag = kind('flag');
const text = (name, about, placeholder) => kind('text')(name, about, { placeholder });
const longText = (name, about, placeholder) => kind('longText')(name, about, { placeholder });
const choice = (name, about, values) => kind('choice')(name, about, { values: values.split(' ') });
const list = (name, about, values, more) => kind('list')(name, about, { values: values.split(' '), ...more });

const CONTROLS =
  'new restart undo redo hint finish pause rewind settings rules stats share help calendar review tutorial fullscreen challenge score moves time dialogs';

const AUTO_MOVE = 'What goes to the foundations by itself';

/** What differs from game to game: its attributes, and which of them the player may choose. */
const OWN = {
  klondike: {
    rules: [
      choice('draw', 'Cards turned at a time', '1 3'),
      choice('scoring', 'What is counted', 'standard vegas time-and-moves none'),
      text('passes', 'Times through the stock, or unlimited', 'as scoring has it'),
      list('penalties', 'In standard scoring', 'recycle time'),
      flag('cumulative', 'Carry the Vegas balance from deal to deal'),
    ],
    play: [choice('auto-move', AUTO_MOVE, 'finish off aces safe')],
    deal: '52 cards, column by column, then the stock',
    settings: ['draw', 'scoring', 'passes', 'penalties', 'cumulative', 'auto-move'],
  },
  freecell: {
    rules: [choice('cells', 'Free cells', '4 3 2 1')],
    play: [choice('auto-move', AUTO_MOVE, 'safe off aces finish')],
    seed: 'A Windows deal number, any text, or daily',
    deal: '52 cards, a column to a line',
    settings: ['cells', 'auto-move'],
  },
  spider: {
    rules: [choice('suits', 'Suits in the deck', '1 2 4')],
    play: [choice('auto-move', AUTO_MOVE, 'finish off')],
    deal: '104 cards, column by column, then the stock',
    settings: ['suits', 'auto-move'],
  },
  pyramid: {
    rules: [text('passes', 'Times through the stock, or unlimited', '3')],
    deal: '52 cards, row by row from the top, then the stock',
    settings: ['passes'],
  },
  tripeaks: { deal: '52 cards, row by row from the top, then the waste and the stock', settings: [] },
  golf: {
    rules: [flag('wrap', 'Wrap around from king to ace')],
    deal: '52 cards, column by column, then the waste and the stock',
    settings: ['wrap'],
  },
  collection: { settings: [] },
}[GAME];

const SETTINGS = [
  ...OWN.settings,
  'winnable difficulty hints warn-stuck tap no-drag theme table-color card-back card-face four-color stock-side stock-row sound speed show-time show-score',
].join(' ');

const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  pt: 'Português',
  nl: 'Nederlands',
  pl: 'Polski',
  ru: 'Русский',
  uk: 'Українська',
  tr: 'Türkçe',
  ja: '日本語',
  ko: '한국어',
  zh: '中文',
  ar: 'العربية',
};

const OF_A_GAME = {
  game: {
    ...(OWN.rules && { Rules: OWN.rules }),
    'The deal': [
      flag('winnable', 'Deal only games that the solver has won'),
      choice('difficulty', 'Rated by simulated play', 'any easy medium hard expert'),
      text('seed', OWN.seed ?? 'Any text, or daily', 'random'),
      longText('deal', OWN.deal, 'QC 9D 4D 6C 6H 8H …'),
      text('day', 'Deals that day, or marks the seed as its daily', 'today'),
      text('time-zone', 'Where midnight is', 'the player’s own'),
      choice(
        'daily-mode',
        'A day is a deal to win, or a goal to meet',
        IS_COLLECTION ? 'challenge deal' : 'deal challenge',
      ),
      text('goal', 'Such as cards:20, rank:7 or score:500', 'win'),
      text('max-moves', 'The goal must be met within this many', 'no limit'),
      text('setup-moves', 'Played first; keeps the deal that you see', 'd d'),
      text('deal-name', 'Shown for the first deal', 'its seed or date'),
      flag('defer', 'An empty table, until your script removes this'),
    ],
    Play: [
      ...(OWN.play ?? []),
      choice('hints', 'Fair ones never peek', 'smart fair off'),
      flag('warn-stuck', 'Say so as soon as no win is left'),
      choice('tap', 'What a tap does to a card', 'move select'),
      flag('no-undo', 'No undo, redo or rewind'),
      flag('no-drag', 'Every press is a tap, for unsteady hands'),
      flag('readonly', 'The player can look but not move'),
    ],
  },
  look: {
    'Table and cards': [
      choice('theme', 'Auto is light or dark, as the device is', 'felt light dark auto contrast'),
      choice('table-color', 'Auto is the theme’s own', 'auto green teal blue plum red slate'),
      choice('card-back', 'Auto is the theme’s own', 'auto lattice waves fans night garden'),
      choice('card-face', 'Large is for small cards', 'auto classic large'),
      choice('stock-side', 'For either thumb', 'left right'),
      flag('four-color', 'A colour for each suit'),
    ],
  },
  page: {
    'On your page': [
      kind('language')('lang', 'One more small script', { languages: LANGUAGES }),
      text('strings', 'Your own texts, as JSON', '{ "button.new": "Deal" }'),
      text('storage-key', 'Keeps the game and statistics', 'nothing is stored'),
      text('url-param', 'Adds Share, with links in this parameter', 'no sharing'),
      text('share-url', 'The address that those links are built on', 'this page, without its query'),
      flag('sound', 'Quiet sounds for moves and the win'),
      list('ui', 'The built-in buttons and readouts', CONTROLS, { isAllByDefault: true }),
      list('lock', 'Settings that the player is not offered', SETTINGS),
    ],
  },
};

// prettier-ignore
const OF_THE_COLLECTION = [
  'time-zone', 'daily-mode', 'hints', 'tap', 'no-drag', 'theme', 'table-color', 'card-back', 'card-face', 'stock-side',
  'four-color', 'lang', 'strings', 'storage-key', 'url-param', 'share-url', 'sound', 'ui', 'lock',
];

const isOffered = ({ name }) => !IS_COLLECTION || OF_THE_COLLECTION.includes(name);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

export const ATTRIBUTES = mapValues(OF_A_GAME, (groups) =>
  mapValues(groups, (group) => group.filter(isOffered)),
);

export const ALL_ATTRIBUTES = Object.values(ATTRIBUTES).flatMap(Object.values).flat();
