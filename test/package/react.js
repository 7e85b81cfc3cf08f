import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { GAMES } from '../../scripts/games.js';

const [{ events }] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;

const TYPED_PAGE = `
  import { useRef } from 'react';
  import { KlondikeGame, SolitaireCollection, SpiderGame, type KlondikeGameProps } from 'klondike-game/react';

  type Handler = Lowercase<keyof KlondikeGameProps>;
  export const handlers: Handler[] = ${JSON.stringify(events.map(({ name }) => name.replace('klondike-', 'on')))};

  export function Page() {
    const table = useRef<KlondikeGame>(null);
    return (
      <KlondikeGame
        ref={table}
        className="table"
        style={{ height: 500, '--klondike-gap': '4px' }}
        lang="de"
        draw={3}
        seed={42}
        noUndo
        theme={undefined}
        ui={['undo', 'hint']}
        strings={{ 'button.new': 'Deal' }}
        onClick={() => table.current?.undo()}
        onWin={({ detail }) => detail.record.moves}
        onChange={({ detail }) => detail.status}
        onBeforeStart={(event) => event.waitUntil(Promise.resolve())}
      >
        <p slot="win">Well done</p>
      </KlondikeGame>
    );
  }
  export const spider = <SpiderGame suits={2} onWin={({ detail }) => detail.rules.suits} />;
  export const all = (
    <SolitaireCollection
      game="golf"
      storageKey="games"
      onSwitch={({ detail }) => detail.game}
      onWin={({ detail }) => detail.record.moves}
    />
  );
  // @ts-expect-error
  export const otherGames = <SpiderGame draw={3} />;
  // @ts-expect-error
  export const readOnly = <KlondikeGame score={3} />;
  // @ts-expect-error
  export const badValue = <KlondikeGame theme="plaid" />;
  // @ts-expect-error
  export const badDetail = <KlondikeGame onHint={({ detail }) => detail.record} />;
`;

export function itHasReactComponents(consumer, typeCheck, bundlers) {
  it('does not install React for a project that has none', () => {
    assert.equal(existsSync(consumer.installed('../react')), false);
  });

  it('marks its React components as client code', () => {
    for (const file of ['react', ...[...Object.keys(GAMES), 'collection'].map((game) => `${game}/react`)]) {
      assert.match(
        readFileSync(consumer.installed(`dist/entries/${file}.js`), 'utf8'),
        /^(\/\/.*\n)*'use client';/,
      );
    }
  });

  it('types the props of its React components, with a handler for every event', () => {
    assert.equal(typeCheck('components.tsx', TYPED_PAGE, { module: 'preserve', jsx: 'react-jsx' }), '');
  });

  for (const [bundler, bundleFile] of Object.entries(bundlers)) {
    it(`holds only one game when ${bundler} bundles its React component`, async () => {
      const code = await bundleFile(
        consumer.write('main.js', `export { GolfGame } from 'klondike-game/react';`),
      );
      assert.match(code, /golf\w*\.register\(/);
      assert.doesNotMatch(code, /(Klondike|Spider) solitaire|solitaire-collection/);
    });
  }
}
