import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { GAMES } from '../../scripts/games.js';

const LOCALES = readdirSync(new URL('../../src/entries/locales', import.meta.url)).map((file) =>
  file.replace('.ts', ''),
);

const ENTRIES = {
  engine: [
    'Game',
    'KlondikeError',
    'dealFromSeed',
    'decodeLink',
    'difficultyOn',
    'encodeLink',
    'goalProgress',
    'goalStatus',
    'importDeal',
    'parseDeal',
    'verify',
  ],
  solver: [
    'bestScore',
    'findChallenge',
    'findWinnable',
    'goalHint',
    'hint',
    'lastWinnable',
    'rate',
    'review',
    'solve',
  ],
  element: ['KlondikeGame'],
};

/** What the installed package holds and exports. */
export function itHasEveryEntry(consumer) {
  const exportsOf = (entry) => consumer.evaluate(`Object.keys(await import('${entry}'))`);

  for (const [entry, names] of Object.entries(ENTRIES)) {
    it(`exports exactly its public names from /${entry}, with no DOM`, () => {
      assert.deepEqual(exportsOf(`klondike-game/${entry}`), names);
    });
  }

  it('re-exports all three from the main entry, with no DOM', () => {
    assert.deepEqual(exportsOf('klondike-game'), [...Object.values(ENTRIES).flat(), 'registerLocale'].sort());
  });

  for (const [game, title] of Object.entries(GAMES).slice(1)) {
    it(`exports the same names for ${game}, with no DOM`, () => {
      const entries = ['/engine', '/solver', '/element', ''].map((entry) => `klondike-game/${game}${entry}`);
      const parts = [ENTRIES.engine, ENTRIES.solver, [`${title}Game`]];
      assert.deepEqual(
        consumer.evaluate(
          `await Promise.all(${JSON.stringify(entries)}.map((entry) => import(entry).then(Object.keys)))`,
        ),
        [...parts, [...parts.flat(), 'registerLocale'].sort()],
      );
    });
  }

  it('exports the kit, with no DOM', () => {
    const names = ['DECK', 'defineGame', 'faceDown', 'fixedLayout', 'moveCards', 'pileIds'];
    assert.deepEqual(exportsOf('klondike-game/kit'), names);
  });

  it('deals a seeded game', () => {
    const deal = consumer.evaluate(`(await import('klondike-game')).Game.start({ seed: 1 }).deal`);
    assert.match(deal, /^QC 9D 4D 6C 6H 8H /);
  });

  it('has each language as a module that needs no DOM, and as a script', () => {
    assert.ok(LOCALES.includes('de'));
    consumer.node(
      '--input-type=module',
      '-e',
      LOCALES.map((locale) => `import 'klondike-game/locales/${locale}';`).join(''),
    );
    for (const locale of LOCALES) {
      assert.ok(existsSync(consumer.installed(`dist/locales/${locale}.min.js`)), locale);
    }
  });

  it('has classic scripts that read the same in any page encoding', () => {
    for (const name of [...Object.keys(GAMES).map((game) => `${game}-game`), 'solitaire']) {
      const script = readFileSync(consumer.installed(`dist/${name}.min.js`), 'utf8');
      assert.match(script, /customElements/);
      assert.equal(/[^\0-\x7f]/.exec(script)?.[0], undefined, name);
    }
  });

  it('has a manifest whose modules are in the package', () => {
    const { modules } = JSON.parse(readFileSync(consumer.installed('custom-elements.json'), 'utf8'));
    assert.equal(modules[0].declarations[0].tagName, 'klondike-game');
    for (const { path } of modules) assert.ok(existsSync(consumer.installed(path)), path);
  });
}
