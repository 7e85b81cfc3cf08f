import { Board } from './board.js';
import { setUpConsent } from './consent.js';
import { Days } from './days.js';
import { find } from './dom.js';
import { setUpEntryForm } from './entry-form.js';
import { GAME, seatGame } from './game.js';
import { Notebook } from './notebook.js';
import { setUpSharePicture } from './share.js';
import { Sync } from './sync.js';
import { setUpSyncPanel, showSyncStatus } from './sync-panel.js';

const REFRESH_MS = 60_000;

const table = seatGame();
const notebook = new Notebook();
const days = new Days(table);
const board = new Board({ table, days, notebook });
const sync = new Sync({ table, notebook, report: showSyncStatus });

setUpConsent({ table, notebook });
setUpEntryForm({ table, board, notebook });
setUpSharePicture({ table, board });
setUpSyncPanel({ sync, notebook });
board.addEventListener('change', () => days.showPastDay(board.shown));

const runButton = find('#run');
runButton.addEventListener('click', () => table.showDialog('calendar'));
table.addEventListener(`${GAME}-change`, () => {
  const { run } = table.daily;
  runButton.textContent = run ? `${run} ${run === 1 ? 'day' : 'days'} in a row` : 'Past days';
  runButton.hidden = !table.game;
});

// Without consent nothing outlives the page, so the browser asks before a game is thrown away.
addEventListener('beforeunload', (event) => {
  const isInMidGame = table.game?.status === 'playing' && table.game.moves.length > 0;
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
