import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import configs from '../rollup.config.mjs';
import { bundle } from './bundle.js';

/** A page or a test that is loading the file gets the old one or the new one, never half of each. */
async function writeAtomically(file, text) {
  const draft = `${file}.${process.pid}.tmp`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(draft, text);
  await rename(draft, file);
}

for (const config of configs) {
  const { code } = await bundle(config);
  await writeAtomically(config.output.file, code);
}
