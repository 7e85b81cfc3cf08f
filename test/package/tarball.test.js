import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { build } from 'esbuild';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { bundle } from '../../scripts/bundle.js';
import { Consumer } from './consumer.js';
import { itHasEveryEntry } from './entries.js';
import { itHasItsDocs } from './docs.js';
import { itWorksInABrowser } from './in-browser.js';
import { packOnce } from './pack.js';
import { itHasReactComponents } from './react.js';
import { run } from './run.js';
import { itHasSvelteTypes } from './svelte.js';
import { itBuildsYukon } from './yukon.js';

const ROLLUP_OPTIONS = {
  external: ['react'],
  output: { inlineDynamicImports: true },
  // Rollup does not know 'use client'.
  onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
};

const BUNDLERS = {
  Rollup: async (input) =>
    (await bundle({ input, plugins: [nodeResolve({ browser: true })], ...ROLLUP_OPTIONS })).code,
  esbuild: async (input) =>
    (await build({ entryPoints: [input], bundle: true, format: 'esm', external: ['react'], write: false }))
      .outputFiles[0].text,
};

const [{ attributes }] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;

/** Each property can be cleared, and yet never reads as cleared; only the two limits have a null of their own. */
const PROPERTY_CHECKS = attributes.map(
  ({ fieldName }) => `
    element.${fieldName} = null;
    element.${fieldName} = undefined;
    element.${fieldName} satisfies ${['passes', 'maxMoves'].includes(fieldName) ? '{} | null' : '{}'};`,
);

// Each @ts-expect-error fails the check if the type beneath it has decayed to `any`.
const TYPED_PAGE = `
  import 'klondike-game';
  import 'klondike-game/golf';
  import 'klondike-game/jsx';
  import 'klondike-game/spider';
  import 'klondike-game/locales/de';
  import { KlondikeGame } from 'klondike-game/element';
  import { Game } from 'klondike-game/engine';
  import { solve } from 'klondike-game/solver';

  const game = Game.start({ seed: 42, draw: 3 });
  const verdict: 'winnable' | 'unwinnable' | 'unknown' = (await solve(game)).verdict;
  // @ts-expect-error
  game.moves.push('d');

  const element: KlondikeGame = document.createElement('klondike-game');
  element.addEventListener('klondike-win', ({ detail }) => {
    const score: number | null = detail.score;
    // @ts-expect-error
    detail.prize;
  });

  addEventListener('klondike-move', ({ detail }) => detail.cards.length);
  document.querySelector('klondike-game')?.game?.legalMoves();
  // @ts-expect-error
  element.game = null;

  ${PROPERTY_CHECKS.join('')}
  const read: [1 | 3, string, boolean] = [element.draw, element.storageKey, element.noUndo];
  // @ts-expect-error
  element.theme = 'plaid';
  class Patience extends KlondikeGame {
    declare storageKey: string;
  }

  export const page = <klondike-game draw="3" seed="42" />;
  export const full = (
    <klondike-game
      ref={(node) => void node?.undo()}
      className="table"
      draw={3}
      seed={42}
      passes="unlimited"
      auto-move="safe"
      no-undo
      fourColor={false}
      theme={undefined}
      ui={['undo', 'hint']}
      strings={JSON.stringify({ 'button.new': 'Deal' })}
      onklondike-win={({ detail }) => detail.record.moves}
    >
      <p slot="win">Well done</p>
    </klondike-game>
  );
  export const spider = <spider-game suits={2} onspider-win={({ detail }) => detail.rules.suits} />;
  export const wraps: boolean = document.createElement('golf-game').wrap;
  // @ts-expect-error
  document.createElement('golf-game').draw;
  export const written = <klondike-game draw="three" passes="3" winnable="" readonly="false" />;
  // @ts-expect-error
  export const lostTexts = <klondike-game strings={{ 'button.new': 'Deal' }} />;
  // @ts-expect-error
  export const badValue = <klondike-game theme="plaid" />;
  // @ts-expect-error
  export const badDetail = <klondike-game onklondike-hint={({ detail }) => detail.record} />;
  // @ts-expect-error
  export const typo = <klondike-gane />;
`;

describe('the package, packed and installed', () => {
  const consumer = new Consumer();
  before(() => {
    consumer.install();
    consumer.borrow('typescript');
  });
  after(() => consumer.remove());

  itHasEveryEntry(consumer);
  itHasItsDocs(consumer);
  itHasSvelteTypes(consumer);
  itWorksInABrowser(consumer);
  itBuildsYukon(consumer, typeCheck);
  itHasReactComponents(consumer, typeCheck, BUNDLERS);

  it('is smaller than 2.5 MB', () => {
    const { size } = statSync(packOnce());
    assert.ok(size < 2_500_000, `${size} B`);
  });

  it('has types that resolve for every entry, according to attw', () => {
    const report = run(
      '.',
      'npx',
      'attw',
      packOnce(),
      '--profile',
      'esm-only',
      '--no-definitely-typed',
      '--format',
      'ascii',
    );
    assert.match(report, /"klondike-game\/react"/);
  });

  it('gives publint nothing to warn of', async () => {
    const { messages, pkg } = await publint({
      pkgDir: consumer.installed('.'),
      pack: false,
      level: 'warning',
    });
    assert.deepEqual(
      messages.map((message) => formatMessage(message, pkg)),
      [],
    );
  });

  it('keeps its inner modules to itself', () => {
    const failureOf = (path) =>
      consumer.evaluate(`await import('klondike-game/${path}').catch((error) => error.code)`);
    assert.equal(failureOf('locales/registry'), 'ERR_MODULE_NOT_FOUND');
    assert.equal(failureOf('dist/core/game.js'), 'ERR_PACKAGE_PATH_NOT_EXPORTED');
  });

  function typeCheck(file, source, options) {
    consumer.write(file, source);
    const compilerOptions = {
      strict: true,
      noEmit: true,
      skipDefaultLibCheck: true,
      target: 'es2022',
      types: [],
      ...options,
    };
    consumer.write('tsconfig.json', JSON.stringify({ compilerOptions, files: [file] }));
    return consumer.node('node_modules/typescript/bin/tsc');
  }

  it('gives a strict page types for the tag, its events and JSX', () => {
    assert.equal(typeCheck('page.tsx', TYPED_PAGE, { module: 'preserve', jsx: 'react-jsx' }), '');
  });

  it('takes part of a language as Texts, and only a whole language as Required<Texts>', () => {
    const source = `import type { Texts } from 'klondike-game';
      export const part: Texts = { 'button.new': '', 'help.goal': '' };
      // @ts-expect-error
      export const misspelt: Texts = { 'button.nwe': '' };
      // @ts-expect-error
      export const whole: Required<Texts> = part;`;
    assert.equal(typeCheck('language.ts', source, { module: 'preserve', skipLibCheck: true }), '');
  });

  it('gives a server types for the engine without the DOM library', () => {
    const source = `import { verify } from 'klondike-game/engine';
      export const moves: number = verify('{}').moveCount;`;
    assert.equal(typeCheck('server.ts', source, { module: 'nodenext', lib: ['es2022'] }), '');
  });

  for (const [bundler, bundleFile] of Object.entries(BUNDLERS)) {
    const bundled = (source) => bundleFile(consumer.write('main.js', source));

    it(`still defines the tag when ${bundler} bundles a bare import`, async () => {
      assert.match(await bundled(`import 'klondike-game';`), /customElements\??\.define\(/);
    });

    it(`keeps a language when ${bundler} bundles a bare import`, async () => {
      assert.match(await bundled(`import 'klondike-game/locales/de';`), /Neues Spiel/);
    });

    it(`leaves the element out when ${bundler} bundles the engine`, async () => {
      const code = await bundled(`export { verify } from 'klondike-game/engine';`);
      assert.match(code, /illegal-move/);
      assert.doesNotMatch(code, /customElements|HTMLElement/);
    });
  }
});
