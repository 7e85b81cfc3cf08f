// Keeps the game on the table in step with other tabs and devices.
import type { Model } from './model.js';

type Dependencies = Pick<Model, 'store' | 'session' | 'switcher' | 'notifier'>;

function follow({ session, switcher, notifier }: Dependencies): void {
  // A deferred table catches up when the host page removes `defer`.
  if (switcher.isDeferred) notifier.changed();
  else session.follow();
}

/** Another tab or element has written an item of the storage. With null, it may have written any item. */
export function catchUp(deps: Dependencies, itemName: string | null = null): void {
  const { store, session, notifier } = deps;
  if (store.isClockRequest(itemName, session.slotId)) {
    session.slot?.saveRunningClock();
    notifier.changed();
  } else if (store.notice(itemName, session.slotId)) follow(deps);
}

export function importData(deps: Dependencies, data: unknown): void {
  deps.store.importData(data);
  deps.switcher.chooseAgain();
  follow(deps);
}

/** An empty key means the current or last one. The game on the table stays. */
export function clearStorage({ store, session, notifier }: Dependencies, key = ''): void {
  if (store.clear(key)) session.slot?.markErased('this tab');
  notifier.changed();
}
