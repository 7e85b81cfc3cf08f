import type { ReactiveElement } from 'lit';
import { command, type Command } from '../session/commands.js';

/** A wait that ends within this time, such as a request for a deal, does not interrupt full screen. */
export const SHORT_WAIT_MS = 300;

export const isFullscreen = (host: Element): boolean =>
  (host.getRootNode() as Document | ShadowRoot).fullscreenElement === host;

/** Toggles full screen. An iPhone has no full screen, and an iframe needs permission for it. */
export function fullscreenCommand(host: ReactiveElement): Command {
  host.addEventListener('fullscreenchange', () => host.requestUpdate());
  return command({
    isOffered: () => !!host.ownerDocument.fullscreenEnabled,
    run() {
      const change = isFullscreen(host) ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
      // The browser refuses if a script made the click. Nothing has changed then, so the error is ignored.
      change.catch(() => {});
    },
  });
}

/** Leaves full screen during a long wait, because full screen would hide what the host page shows, such as an ad. */
export async function leaveFullscreenDuring(host: Element, wait: Promise<unknown>): Promise<void> {
  if (!isFullscreen(host)) return;
  const isLong = await Promise.race([
    wait.then(() => false),
    new Promise((resolve) => setTimeout(resolve, SHORT_WAIT_MS, true)),
  ]);
  if (!isLong || !isFullscreen(host)) return;
  await host.ownerDocument.exitFullscreen();
  await wait;
  // The browser allows the return only shortly after a click or a key, such as the one that closed the ad.
  host.requestFullscreen().catch(() => {});
}
