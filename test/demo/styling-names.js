import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE = 'src/ui';

/** Every custom property that the element's style sheets read. */
export function customProperties() {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const source = files.map((file) => readFileSync(join(SOURCE, file), 'utf8')).join('');
  return [...new Set(source.match(/(?<=var\(\s*--game-)[a-z-]+/g))].map((name) => `--klondike-${name}`);
}
