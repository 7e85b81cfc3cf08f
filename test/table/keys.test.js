import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keyMeant } from '../../src/table/keys.js';

/** Each press is `key`, `code`, what it means, and the modifiers that are down. */
// prettier-ignore
const LAYOUTS = {
  QWERTY: [
    ['d', 'KeyD', 'd'], ['D', 'KeyD', 'd', 'shift'], ['3', 'Numpad3', '3'], ['?', 'Slash', '?', 'shift'],
    [' ', 'Space', ' '], ['Enter', 'NumpadEnter', 'Enter'], ['ArrowUp', 'Numpad8', 'ArrowUp'],
  ],
  AZERTY: [
    ['w', 'KeyZ', 'w'], ['z', 'KeyW', 'u', 'ctrl'], ['&', 'Digit1', '1'], ['é', 'Digit2', '2'],
    ["'", 'Digit4', '4'], ['?', 'KeyM', '?', 'shift'],
  ],
  Dvorak: [['d', 'KeyH', 'd'], [',', 'KeyW', ','], [';', 'KeyZ', null, 'ctrl']],
  Neo: [['ArrowDown', 'KeyD', 'ArrowDown'], ['ArrowRight', 'KeyF', 'ArrowRight']],
  Brazilian: [['?', 'KeyW', '?', 'ctrl alt']],
  Russian: [
    ['в', 'KeyD', 'd'], ['Ц', 'KeyW', 'w', 'shift'], ['я', 'KeyZ', 'u', 'ctrl'], ['?', 'Digit7', '?', 'shift'],
  ],
  Greek: [['ς', 'KeyW', 'w'], ['φ', 'KeyF', 'f']],
  Hebrew: [['ג', 'KeyD', 'd'], ["'", 'KeyW', 'w']],
  Arabic: [['ا', 'KeyH', 'h'], ['؟', 'Slash', '?', 'shift'], ['٣', 'Digit3', '3']],
  Korean: [['ㄱ', 'KeyR', 'r']],
  Thai: [['ี', 'KeyU', 'u'], ['/', 'Digit2', '2']],
  'undo and redo': [
    ['z', 'KeyZ', 'u', 'meta'], ['Z', 'KeyZ', 'redo', 'ctrl shift'], ['z', 'KeyZ', 'redo', 'meta shift'],
    ['y', 'KeyY', 'redo', 'ctrl'],
  ],
  "the browser's shortcuts": [
    ['r', 'KeyR', null, 'ctrl'], ['ц', 'KeyW', null, 'meta'], ['1', 'Digit1', null, 'ctrl'],
    ['d', 'KeyD', null, 'alt'], ['ArrowLeft', 'ArrowLeft', null, 'alt'], ['ż', 'KeyZ', null, 'ctrl alt'],
  ],
};

for (const [name, presses] of Object.entries(LAYOUTS)) {
  test(`keys: ${name}`, () => {
    for (const [key, code, meant, down = ''] of presses) {
      const modifiers = ['ctrl', 'meta', 'alt', 'shift'].map((name) => [`${name}Key`, down.includes(name)]);
      assert.equal(
        keyMeant({ key, code, ...Object.fromEntries(modifiers) }),
        meant,
        `${down} ${key} at ${code}`,
      );
    }
  });
}
