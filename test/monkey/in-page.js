// The monkey's eyes, and the page's own script. Nothing here is random: each choice arrives as a number.
import { animationsOf, endsOf, faultsOnScreen, topOf } from '../hosts/screen.js';

const FRAMES_TO_SETTLE = 120;

const choose = (items, share) => items[Math.floor(share * items.length)];
const nextFrame = () => new Promise(requestAnimationFrame);

// Deals that the player asks for are random, so the seed of the run has to decide them too.
let drawn = Number(new URLSearchParams(location.search).get('random'));
Math.random = () => (drawn = (Math.imul(drawn, 1664525) + 1013904223) >>> 0) / 2 ** 32;

// A reload finds the attributes as the page last had them.
document.body.innerHTML =
  sessionStorage.html ?? '<klondike-game seed="1" storage-key="monkey" url-param="deal"></klondike-game>';
const element = document.querySelector('klondike-game');
addEventListener('pagehide', () => (sessionStorage.html = element.outerHTML));

for (const name of ['start', 'move', 'undo', 'win', 'lose', 'goal', 'hint', 'settings']) {
  element.addEventListener(
    `klondike-${name}`,
    () => (sessionStorage[name] = Number(sessionStorage[name] ?? 0) + 1),
  );
}

function gripOn(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + Math.min(height / 2, 8) };
}

/** The real share sheet and the clipboard are not the monkey's to use. */
navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));

window.monkey = {
  element,

  /** Where to press and let go for one of the legal moves. */
  legalMove(share) {
    const moves = element.game?.legalMoves() ?? [];
    const move = choose(
      moves.filter((move) => move.length > 1),
      share,
    );
    const stock = topOf(element, 's');
    return (
      move && !faultsOnScreen(element).some((fault) => fault.includes('shows'))
        ? endsOf(element, move)
        : [stock, stock]
    ).map(gripOn);
  },

  /** The middle of something that is in view. */
  pointAt(selector, share) {
    const nodes = [...element.shadowRoot.querySelectorAll(selector)];
    return gripOn(
      choose(
        nodes.filter((node) => node.offsetWidth && !node.closest('[inert]')),
        share,
      ) ?? element,
    );
  },

  /** A native list would open outside the page, so it is changed as its keys would change it. */
  changeSetting(share, valueShare) {
    const control = choose(
      element.shadowRoot.querySelectorAll('select:enabled, .settings :is(input:enabled, [role="tab"])'),
      share,
    );
    if (!control) return element.showDialog('settings');
    if (!control.options) return control.click();
    choose(control.options, valueShare).selected = true;
    control.dispatchEvent(new Event('change'));
  },

  async detach(frames) {
    element.remove();
    for (let count = 0; count < frames; count++) await nextFrame();
    document.body.append(element);
  },

  /** What is wrong once the table has come to rest. Cards in flight are landed, to save the wait. */
  async faults() {
    let faults;
    for (let count = 0; count < FRAMES_TO_SETTLE; count++) {
      await element.updateComplete;
      for (const animation of animationsOf(element)) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      }
      // A review or the tutorial has other cards on the table. The game's are judged once it has given way.
      faults = element.shadowRoot.querySelector('.dock') ? [] : faultsOnScreen(element);
      if (!faults.length) break;
      await nextFrame();
    }
    const replayed = Klondike.Game.fromRecord(element.toRecord());
    const isSame = JSON.stringify(replayed.position) === JSON.stringify(element.game.position);
    return isSame ? faults : [...faults, 'the record does not replay to the position'];
  },
};
