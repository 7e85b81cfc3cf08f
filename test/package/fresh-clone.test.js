// The project's own scripts for packing and installing, in a small project whose build needs a development
// dependency. The real build would take minutes here, because npm runs it twice for a git URL.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Consumer } from './consumer.js';
import { run } from './run.js';

const COPIED = ['scripts/install-dependencies.js', '.gitignore', '.npmrc'];
const GIT_SETTINGS = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];

function emptyProject(t) {
  const project = new Consumer();
  t.after(() => project.remove());
  return project;
}

function freshClone(t) {
  const clone = emptyProject(t);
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
  for (const file of COPIED) clone.write(file, readFileSync(file));
  clone.write('builder/package.json', JSON.stringify({ name: 'builder', version: '1.0.0' }));
  clone.write('builder/build.cjs', `require('fs').cpSync('package.json', 'dist/built.json')`);
  run(clone.folder, 'npm', 'install', '--package-lock-only', '--ignore-scripts', '--offline', '--no-audit');
  return clone.folder;
}

test('npm pack builds in a clone with no node_modules, even as a dry run', (t) => {
  assert.match(
    run(freshClone(t), 'npm', 'pack', '--dry-run', '--json', '--offline'),
    /"path": "dist\/built\.json"/,
  );
});

test('an install from a git URL builds dist, which git does not hold', (t) => {
  const clone = freshClone(t);
  run(clone, 'git', 'init');
  run(clone, 'git', 'add', '.');
  run(clone, 'git', ...GIT_SETTINGS.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Source');
  assert.doesNotMatch(run(clone, 'git', 'ls-files'), /^dist/m);

  const site = emptyProject(t);
  site.write('package.json', '{}');
  run(site.folder, 'npm', 'install', '--offline', '--no-audit', `git+${pathToFileURL(clone)}`);
  assert.ok(existsSync(join(site.folder, 'node_modules/clone/dist/built.json')));
});
