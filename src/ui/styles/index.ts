import { unsafeCSS, type CSSResult } from 'lit';
import { backStyles, cardStyles, inkStyles } from '../art/index.js';
import { boardStyles } from './board.js';
import { calendarStyles } from './calendar.js';
import { controlStyles } from './controls.js';
import { dialogStyles } from './dialogs.js';
import { dockStyles } from './dock.js';
import { frameStyles } from './frame.js';
import { helpStyles } from './help.js';
import { appearanceStyles } from './appearance.js';
import { messageStyles } from './messages.js';
import { settingStyles } from './settings.js';
import { tableStyles } from './tables.js';
import { themeStyles } from './themes.js';

const SHEETS = [
  frameStyles,
  themeStyles,
  tableStyles,
  cardStyles,
  backStyles,
  inkStyles,
  boardStyles,
  controlStyles,
  messageStyles,
  dialogStyles,
  settingStyles,
  helpStyles,
  calendarStyles,
  dockStyles,
  appearanceStyles,
];

/**
 * The style sheets name the public custom properties `--game-…`, and this puts in the game's name, as in
 * `--klondike-…`. The `--solitaire-…` properties apply to every game.
 */
export const stylesFor = (name: string): CSSResult[] => [
  unsafeCSS(SHEETS.join('').replaceAll('--game-', `--${name}-`)),
];
