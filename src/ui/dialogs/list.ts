// Every dialog has a folder beside this file, and one line in this list. Its code is loaded when it is first needed.
import { OnDemand } from '../../core/on-demand.js';
import type { Dialog } from './dialog.js';

type ImportDialog = () => Promise<{ dialog: Dialog }>;

/** The host page can open this dialog with `showDialog`. */
const forPage = (load: ImportDialog) => ({ isPublic: true, code: new OnDemand('a dialog', load) }) as const;

/** Only the element opens this dialog. */
const internal = (load: ImportDialog) => ({ isPublic: false, code: new OnDemand('a dialog', load) }) as const;

export const DIALOGS = {
  settings: forPage(() => import('./settings/index.js')),
  stats: forPage(() => import('./stats/index.js')),
  help: forPage(() => import('./help/index.js')),
  share: forPage(() => import('./share/index.js')),
  calendar: forPage(() => import('./calendar/index.js')),
  review: forPage(() => import('./review/index.js')),
  tutorial: forPage(() => import('./tutorial/index.js')),
  deal: internal(() => import('./deal/index.js')),
  replace: internal(() => import('./replace/index.js')),
  win: internal(() => import('./win/index.js')),
  lose: internal(() => import('./lose/index.js')),
  goal: internal(() => import('./goal/index.js')),
  rival: internal(() => import('./rival/index.js')),
  replay: internal(() => import('./replay/index.js')),
};

/** The names in the `dialog` event. */
export type DialogName = keyof typeof DIALOGS;

/** The names that `showDialog` accepts. */
export type PublicDialogName = {
  [Name in DialogName]: (typeof DIALOGS)[Name]['isPublic'] extends true ? Name : never;
}[DialogName];

export const PUBLIC_DIALOGS = (Object.keys(DIALOGS) as DialogName[]).filter(
  (name): name is PublicDialogName => DIALOGS[name].isPublic,
);
