import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';

const LINK = /(?<=\]\(|<img src=")(?![a-z]+:)[^#)"]+/g;

export function itHasItsDocs(consumer) {
  it('has the docs, and every file that they link to, except the pictures', () => {
    const pages = readdirSync('docs', { recursive: true }).flatMap((file) =>
      file.endsWith('.md') ? `docs/${file}` : [],
    );
    const targets = ['README.md', ...pages].flatMap((page) => {
      const prose = readFileSync(consumer.installed(page), 'utf8').replace(/```[^]*?```/g, '');
      return (prose.match(LINK) ?? []).map((link) => join(dirname(page), link));
    });
    assert.ok(targets.includes(join('src', 'games', 'README.md')));
    assert.deepEqual(
      targets.filter((path) => !path.endsWith('.webp') && !existsSync(consumer.installed(path))),
      [],
    );
  });
}
