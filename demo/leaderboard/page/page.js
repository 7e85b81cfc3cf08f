import { Board } from './board.js';
import { setUpConsent } from './consent.js';
import { Days } from './days.js';
import { setUpEntryForm } from './entry-form.js';
import { tables } from './games.js';
import { Notebook } from './notebook.js';
import { setUpSharePicture } from './share.js';
import { Sync } from './sync.js';
import { setUpSyncPanel, showSyncStatus } from './sync-panel.js';

const REFRESH_MS = 60_000;

const notebook = new Notebook();
const days = new Days();
const board = new Board({ days, notebook });
const sync = new Sync({ notebook, report: showSyncStatus });

setUpConsent(notebook);
setUpEntryForm({ board, notebook });
setUpSharePicture(board);
setUpSyncPanel({ sync, notebook });
board.addEventListener('change', () => days.showPastDay(board.shown));

// Without consent nothing outlives the page, so the browser asks before a game is thrown away.
addEventListener('beforeunload', (event) => {
  const isInMidGame = tables.some(({ game }) => game?.status === 'playing' && game.moves.length > 0);
  if (!notebook.isStored && (isInMidGame || board.canEnter)) event.preventDefault();
});

/** Syncing comes before the deal, so that a game begun in another browser is the one that appears. */
async function refresh() {
  await days.refresh(sync.now());
  await board.refresh();
}

setInterval(() => document.hidden || refresh(), REFRESH_MS);
addEventListener('online', refresh);
document.addEventListener('visibilitychange', () => (document.hidden ? sync.now() : refresh()));
void refresh();
