import { cardStyles, inkStyles } from '../art/index.js';
import { boardStyles } from './board.js';
import { controlStyles } from './controls.js';
import { dialogStyles } from './dialogs.js';
import { frameStyles } from './frame.js';
import { themeStyles } from './themes.js';

export const styles = [
  frameStyles,
  themeStyles,
  cardStyles,
  inkStyles,
  boardStyles,
  controlStyles,
  dialogStyles,
];
