import { unsafeCSS, type CSSResult } from 'lit';
import { backStyles, cardStyles, inkStyles } from '../art/index.js';
import { boardStyles } from './board.js';
import { controlStyles } from './controls.js';
import { frameStyles } from './frame.js';
import { headerStyles } from './header.js';
import { messageStyles } from './messages.js';
import { tableStyles } from './tables.js';
import { themeStyles } from './themes.js';

/** The look of the table and the cards. The collection's home screen uses these sheets too. */
export const TABLE_SHEETS = [frameStyles, themeStyles, tableStyles, cardStyles, backStyles, inkStyles];

const SHEETS = [...TABLE_SHEETS, boardStyles, controlStyles, headerStyles, messageStyles];

/**
 * The style sheets name the public custom properties `--game-…`, and this puts in the game's name, as in
 * `--klondike-…`. The `--solitaire-…` properties apply to every game.
 */
export const withGameName = (name: string, cssText: string): CSSResult =>
  unsafeCSS(cssText.replaceAll('--game-', `--${name}-`));

/** The styles that the table needs from the start. Each dialog brings its own. */
export const stylesFor = (name: string): CSSResult[] => [withGameName(name, SHEETS.join(''))];
