// Prints the gzipped size of the classic script and where it goes, and fails above the cap.
import { dirname, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { mainScript } from '../rollup.config.mjs';
import { bundle } from './bundle.js';

const CAP = 50_000;

const gzipped = (code) => gzipSync(code).length;
const bytes = (count) => `${Math.round(count).toLocaleString('en')} B`;
const folderOf = (id) => (id.includes('node_modules') ? 'Lit' : dirname(relative('.', id)));

/** Gzip shares text between folders, so each is weighed alone and then scaled to the real total. */
function shares(modules, total) {
  const folders = new Map();
  for (const [id, { code }] of Object.entries(modules)) {
    if (code) folders.set(folderOf(id), `${folders.get(folderOf(id)) ?? ''}${code}\n`);
  }
  const weights = [...folders].map(([folder, code]) => [
    folder,
    gzipped(transformSync(code, { minify: true, legalComments: 'none' }).code),
  ]);
  const sum = weights.reduce((running, [, weight]) => running + weight, 0);
  return weights.map(([folder, weight]) => [folder, (weight / sum) * total]).sort((a, b) => b[1] - a[1]);
}

const { code, modules } = await bundle(mainScript);
const total = gzipped(code);

for (const [folder, share] of shares(modules, total)) {
  console.log(`${folder.padEnd(28)}about ${bytes(share).padStart(8)}`);
}
console.log(`${mainScript.output.file}: ${bytes(total)} gzipped, ${bytes(code.length)} minified`);

if (total > CAP) {
  console.error(`That is ${bytes(total - CAP)} over the cap of ${bytes(CAP)}.`);
  process.exitCode = 1;
}
