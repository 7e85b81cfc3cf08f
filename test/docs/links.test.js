import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';

const PAGES = readdirSync('docs', { recursive: true })
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file}`);

const BESIDE_CODE = ['bench', 'demo', 'scripts', 'src', 'test'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).flatMap((file) =>
    file.endsWith('README.md') ? join(folder, file) : [],
  ),
);

const read = (file) => readFileSync(file, 'utf8');

const anchorsOf = (file) =>
  [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it('the README lists every page', () => {
  const listed = read('README.md');
  assert.deepEqual(
    PAGES.filter((page) => !listed.includes(`(${page})`)),
    [],
  );
});

it('every link, picture and named file in the docs exists', () => {
  const broken = ['README.md', 'CHANGELOG.md', ...BESIDE_CODE, ...PAGES].flatMap((page) => {
    const links = [...read(page).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"#]*)(?:#([^)]*))?/g)].map(
      ([, path, anchor]) => [path ? join(dirname(page), path) : page, anchor],
    );
    const files = [...read(page).matchAll(/`((?:src|test|scripts|bench|demo)\/[\w./-]+)`/g)].map(
      ([, path]) => [path],
    );
    return [...links, ...files]
      .filter(([file, anchor]) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)))
      .map((target) => `${page}: ${target.join('#')}`);
  });
  assert.deepEqual(broken, []);
});
