import { calendarStyles } from '../../ui/dialogs/calendar/styles.js';
import { dialogStyles } from '../../ui/dialogs/shared/styles.js';
import { tabStyles } from '../../ui/dialogs/shared/tabs.js';
import { statsStyles } from '../../ui/dialogs/stats/styles.js';
import { controlStyles } from '../../ui/styles/controls.js';
import { TABLE_SHEETS, withGameName } from '../../ui/styles/index.js';
import { messageStyles } from '../../ui/styles/messages.js';
import { homeStyles } from './home-styles.js';
import { screenStyles } from './screen-styles.js';

const OF_THE_GAMES = [
  ...TABLE_SHEETS,
  controlStyles,
  messageStyles,
  dialogStyles,
  tabStyles,
  calendarStyles,
  statsStyles,
];

/** The home screen looks like the games, and takes their `--solitaire-…` custom properties. */
export const styles = [withGameName('solitaire', [...OF_THE_GAMES, homeStyles, screenStyles].join(''))];
