// Deletes the type declarations in dist that no entry of the package leads to. They would only make it larger.
import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

const declarationsIn = (folder) =>
  readdirSync(folder, { recursive: true }).flatMap((file) =>
    file.endsWith('.d.ts') ? resolve(folder, file) : [],
  );

const entries = Object.values(JSON.parse(ts.sys.readFile('package.json')).exports).flatMap(
  ({ types }) => types ?? [],
);
const program = ts.createProgram([...entries, ...declarationsIn('dist/entries/locales')], {
  noLib: true,
  types: [],
});
const needed = new Set(program.getSourceFiles().map(({ fileName }) => resolve(fileName)));

for (const file of declarationsIn('dist')) if (!needed.has(file)) rmSync(file);
