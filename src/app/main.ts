// The script of dist/web/index.html. It runs before the collection is defined.
import type {} from '../entries/collection/index.js';

const collection = document.querySelector('solitaire-collection')!;

document.documentElement.lang = navigator.language;

// A game gets an entry in the history, so that the phone's Back button leads to the home screen, not out of the app.
const gameInHistory = () => (history.state as { game: string } | null)?.game ?? null;

collection.addEventListener('solitaire-switch', ({ detail: { game } }) => {
  if (game === gameInHistory()) return;
  if (!game) history.back();
  else if (gameInHistory()) history.replaceState({ game }, '');
  else history.pushState({ game }, '');
});
addEventListener('popstate', () => (collection.game = gameInHistory()));

// The worker fetches every file, so it waits for the first screen. A page on plain HTTP has no workers.
addEventListener('load', () => void navigator.serviceWorker?.register('service-worker.js'));
