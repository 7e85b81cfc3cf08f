// The project's own scripts for packing, in a small project whose build needs a development
// dependency. The real build is packed once a run, from a git URL.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Consumer } from './consumer.js';
import { run } from './run.js';

const INSTALLER = 'scripts/install-dependencies.js';

test('npm pack builds in a clone with no node_modules, even as a dry run', (t) => {
  const clone = new Consumer();
  t.after(() => clone.remove());
  const { scripts, files } = JSON.parse(readFileSync('package.json', 'utf8'));
  const project = {
    name: 'clone',
    version: '1.0.0',
    type: 'module',
    files,
    scripts: { ...scripts, build: 'node node_modules/builder/build.cjs' },
    devDependencies: { builder: 'file:builder' },
  };
  clone.write('package.json', JSON.stringify(project));
  clone.write(INSTALLER, readFileSync(INSTALLER));
  clone.write('builder/package.json', JSON.stringify({ name: 'builder', version: '1.0.0' }));
  clone.write('builder/build.cjs', `require('fs').cpSync('package.json', 'dist/built.json')`);
  run(clone.folder, 'npm', 'install', '--package-lock-only', '--ignore-scripts', '--offline', '--no-audit');

  assert.match(
    run(clone.folder, 'npm', 'pack', '--dry-run', '--json', '--offline'),
    /"path": "dist\/built\.json"/,
  );
});
