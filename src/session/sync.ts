// Keeps the game on the table in step with other tabs and devices.
import type { Model } from './model.js';
import { ERASED } from './storage/store.js';

type Dependencies = Pick<Model, 'store' | 'session' | 'switcher' | 'notifier'>;

function follow({ session, switcher, notifier }: Dependencies): void {
  // A deferred table catches up when the host page removes `defer`.
  if (switcher.isDeferred) notifier.changed();
  else session.follow();
}

/** Another tab or element has written an item of the storage. With null, it may have written any item. */
export function catchUp(deps: Dependencies, fullName: string | null = null): void {
  const { store, session, notifier } = deps;
  const { slot } = session;
  const name = fullName && store.items.nameOf(fullName);
  const affectsTable = name !== undefined && store.notice(name, slot?.id);
  if (name === ERASED || (affectsTable && slot?.hasVanished)) {
    store.forget();
    slot?.markErased('another tab');
    notifier.changed();
  } else if (slot && name === slot.clockSignal) {
    slot.saveRunningClock();
    notifier.changed();
  } else if (affectsTable || store.isFailing) {
    // When storage is full, any change may have made room.
    follow(deps);
  }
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
