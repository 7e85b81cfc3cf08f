import { unsafeCSS, type CSSResult } from 'lit';
import { backStyles, cardStyles, inkStyles } from '../art/index.js';
import { boardStyles } from './board.js';
import { calendarStyles } from './calendar.js';
import { controlStyles } from './controls.js';
import { dialogStyles } from './dialogs.js';
import { dockStyles } from './dock.js';
import { frameStyles } from './frame.js';
import { helpStyles } from './help.js';
import { lookStyles } from './looks.js';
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
  lookStyles,
];

/** The sheets write a page's custom properties as `--game-…`, and each game puts in its own name. `--solitaire-…` serves all. */
export const stylesFor = (name: string): CSSResult[] => [
  unsafeCSS(SHEETS.join('').replaceAll('--game-', `--${name}-`)),
];
