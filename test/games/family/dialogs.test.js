import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rulesKey, rulesOfKey } from '../../../src/core/engine.js';
import { defineGame } from '../../../src/kit/index.js';
import { gestureTexts } from '../../../src/ui/dialogs/help/gestures.js';
import { fortyThieves, neighbours } from '../../kit/games.js';
import { FAMILY } from './games.js';

const VARIANTS = {
  ...Object.fromEntries(FAMILY.map(({ name, variant }) => [name, variant])),
  fortyThieves: defineGame(fortyThieves),
  neighbours: defineGame(neighbours),
};

const SELECT = { tap: 'select', noDrag: true };

for (const [name, options, expected] of [
  ['klondike', {}, 'tapBest drag rightClick rightClickTable'],
  ['klondike', SELECT, 'tapSelect doubleTap noDrag rightClick rightClickTable'],
  ['freecell', {}, 'tapBest drag rightClick rightClickTable'],
  ['spider', {}, 'tapBest drag'],
  ['pyramid', {}, 'tapPair dragPair rightClickSingle'],
  ['pyramid', SELECT, 'tapPair doubleTapSingle noDrag rightClickSingle'],
  ['tripeaks', {}, 'tapPlay drag'],
  ['golf', SELECT, 'tapSelect doubleTap noDrag'],
  ['fortyThieves', {}, 'tapBest drag rightClick'],
  ['neighbours', {}, 'tapPair dragPair rightClickSingle'],
]) {
  test(`Help explains the gestures of ${name} with ${JSON.stringify(options)}`, () => {
    const keys = gestureTexts(VARIANTS[name], { tap: 'move', noDrag: false, ...options });
    assert.equal(keys.join(' ').replaceAll('help.', ''), expected);
  });
}

for (const { name, variant, ruleSets } of FAMILY) {
  test(`Statistics can name each rule set of ${name} from its stored key`, () => {
    for (const rules of ruleSets.map((given) => variant.parseRules(given)))
      assert.deepEqual(rulesOfKey(variant, rulesKey(rules)), rules);
    assert.equal(rulesOfKey(variant, 'rules of a later release'), null);
  });
}
