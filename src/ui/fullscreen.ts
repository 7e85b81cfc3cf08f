import type { ReactiveElement } from 'lit';
import { command, type Command } from '../session/commands.js';

export const isFullscreen = (host: Element): boolean =>
  (host.getRootNode() as Document | ShadowRoot).fullscreenElement === host;

/** Fills the screen with the element, and back. An iPhone has no such thing, and a frame needs leave. */
export function fullscreenCommand(host: ReactiveElement): Command {
  host.addEventListener('fullscreenchange', () => host.requestUpdate());
  return command({
    isOffered: () => !!host.ownerDocument.fullscreenEnabled,
    run() {
      const change = isFullscreen(host) ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
      // Refused for a click that a script made, and then nothing has changed.
      change.catch(() => {});
    },
  });
}
