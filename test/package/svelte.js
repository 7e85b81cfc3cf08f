import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';

const [, DOCUMENTED] = /```svelte\n([^]*?)```/.exec(readFileSync('docs/embedding.md', 'utf8'));

const SOUND = `<script lang="ts">
    import type { KlondikeGame } from 'klondike-game';
    let table: KlondikeGame | undefined = $state();
  </script>
  <klondike-game
    bind:this={table}
    class="table"
    draw="three"
    auto-move="safe"
    theme={null}
    ui={['undo', 'hint']}
    strings={{ 'button.new': 'Deal' }}
    onklondike-beforestart={(event) => event.waitUntil(event.currentTarget.updateComplete)}
  ><p slot="win">Well done</p></klondike-game>`;

/** A template has no @ts-expect-error, so each mistake is a file that must be complained of. */
const MISTAKES = {
  'bad-detail': '<klondike-game onklondike-hint={({ detail }) => detail.record}></klondike-game>',
  'bad-name': '<klondike-game darw="3"></klondike-game>',
  'bad-value': '<klondike-game theme="plaid"></klondike-game>',
};

export function itHasSvelteTypes(consumer) {
  it('gives svelte-check types for the attributes and handlers', () => {
    consumer.borrow('svelte');
    consumer.borrow('svelte-check');
    consumer.write('app/documented.svelte', DOCUMENTED);
    consumer.write('app/sound.svelte', SOUND);
    for (const [name, tag] of Object.entries(MISTAKES))
      consumer.write(`app/${name}.svelte`, `<script lang="ts"></script>${tag}`);
    const compilerOptions = {
      strict: true,
      skipLibCheck: true,
      module: 'esnext',
      moduleResolution: 'bundler',
      target: 'es2022',
      types: [],
    };
    consumer.write('app/tsconfig.json', JSON.stringify({ compilerOptions, include: ['*.svelte'] }));

    const command =
      'node_modules/svelte-check/bin/svelte-check --workspace app --tsconfig tsconfig.json --output machine';
    const { stdout, stderr } = spawnSync(process.execPath, command.split(' '), {
      cwd: consumer.folder,
      encoding: 'utf8',
    });
    const faulty = stdout.match(/(?<=ERROR ")[^".]+/g) ?? [];
    assert.deepEqual(faulty.sort(), Object.keys(MISTAKES), stdout + stderr);
  });
}
