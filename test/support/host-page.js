// Other people's pages, in frames, for the tests of the built script.
import { executeServerCommand } from '@web/test-runner-commands';
import { useInputClock } from './input-clock.js';
import { nextFrame } from './input.js';

export const SCRIPT = '/dist/klondike-game.min.js';

const FRAMES_TO_SCREEN = 5;

const frames = [];

afterEach(() => {
  for (const frame of frames.splice(0)) frame.remove();
});

/** A second origin on loopback. It serves the same files as this one. */
export const otherOrigin = () => executeServerCommand('other-origin');

/** Puts `body` on the server, typed by the extension of `name`, and returns its URL. */
export async function serve(name, body, { headers = {}, crossOrigin = false } = {}) {
  const path = await executeServerCommand('serve', { name, body, headers });
  return `${crossOrigin ? await otherOrigin() : location.origin}${path}`;
}

/** Serves dist/web at an address of its own. `refuse` takes a pattern for the files that fail, or null for none. */
export async function serveWeb({ crossOrigin = false } = {}) {
  const id = await executeServerCommand('copy-web');
  return {
    folder: `${crossOrigin ? await otherOrigin() : location.origin}/web-copy/${id}`,
    refuse: (refused) => executeServerCommand('web-copy', { id, refused }),
    /** The files that were asked for so far, without their folder, hash and extension. */
    async requested() {
      const { requested } = await executeServerCommand('web-copy', { id });
      return requested.map((path) => path.replace(/^\/chunks\/(.*)-.{8}\.js$|^\/(.*)\.js$/, '$1$2'));
    },
  };
}

/** Loads a URL in a frame that covers the viewport until the test ends. */
export async function openUrl(url, { sandbox, width = innerWidth, height = innerHeight } = {}) {
  const frame = Object.assign(document.createElement('iframe'), { src: url, width, height });
  if (sandbox !== undefined) frame.setAttribute('sandbox', sandbox);
  frame.style.cssText = 'position: fixed; top: 0; left: 0; border: 0; background: white';
  frames.push(frame);
  frame.addEventListener('load', () => frame.contentDocument && useInputClock(frame.contentWindow));
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve, { once: true });
    document.body.append(frame);
  });
  // Input misses a frame in another process until its first picture has reached the screen.
  const wait = frame.contentDocument ? 1 : FRAMES_TO_SCREEN;
  for (let count = 0; count < wait; count++) await nextFrame();
  return frame;
}

/** Serves `html` as a page and opens it. Takes the options of both `serve` and `openUrl`. */
export async function openPage(html, options) {
  return openUrl(await serve('page.html', `<!doctype html>${html}`, options), options);
}
