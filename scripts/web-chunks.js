// Decides which file of dist/web each module goes in, and makes sure that a failed load can be tried again.
//
// A browser may remember for good that a module failed to load. A chunk is therefore asked for under a new address
// after a failure. That cannot help the chunk's own imports, so a chunk may import only what the game has loaded already.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** This stands at the top of each chunk that has an `import()`, and takes its place. */
const IMPORT_CHUNK = `
const chunkLoads = new Map();
const failedChunks = new Set();
function importChunk(file) {
  if (!chunkLoads.has(file)) {
    const loading = import(failedChunks.has(file) ? file + '?retry=' + Date.now() : file);
    chunkLoads.set(file, loading);
    loading.catch(() => {
      chunkLoads.delete(file);
      failedChunks.add(file);
    });
  }
  return chunkLoads.get(file);
}`;

/** The name of a copy of a module, such as `rating.for-golf.ts`. */
const COPY = /\.for-(\w+)\.ts$/;

/** The folder in src/games or src/entries: the name of a game, or `shared`. */
const folderOf = (id) => /src[\\/](?:games|entries)[\\/](\w+)[\\/]/.exec(id)?.[1];
const solverOf = (id) => COPY.exec(id)?.[1] ?? /src[\\/]games[\\/](\w+)[\\/]solver[\\/]/.exec(id)?.[1];
/** Of the collection's texts, only the English ones count. The others go into the chunk of their language. */
const isCollection = (id) =>
  /src[\\/](entries[\\/])?collection[\\/](?!locales[\\/](?!en))/.test(id) || solverOf(id) === 'collection';
const isDialog = (id) => /src[\\/]ui[\\/]dialogs[\\/]/.test(id);

/** Adds the modules, and all that they import statically, to `found`. */
async function findStatic(context, ids, found) {
  for (const id of ids) {
    if (found.has(id)) continue;
    found.add(id);
    const { importedIds } = await context.load({ id, resolveDependencies: true });
    await findStatic(context, importedIds, found);
  }
  return found;
}

function checkImports(context, bundle) {
  for (const entry of Object.values(bundle).filter((file) => file.isEntry)) {
    for (const lazy of [entry.fileName, ...entry.imports].flatMap((file) => bundle[file].dynamicImports)) {
      const missing = bundle[lazy].imports.find((file) => !entry.imports.includes(file));
      // The collection loads a game by its entry. That is asked for first, so it is what fails without a network.
      if (missing && !bundle[lazy].isEntry)
        context.error(`${lazy} imports ${missing}, which ${entry.fileName} does not load at the start.`);
    }
  }
}

export function webChunks() {
  /** The modules that some game needs before its first move. */
  let atStart;

  function chunkOf(id) {
    if (atStart.has(id)) return folderOf(id) ?? 'common';
    if (isCollection(id)) return 'collection';
    if (isDialog(id)) return 'dialogs';
    return solverOf(id) && `${solverOf(id)}-solver`;
  }

  return {
    name: 'web-chunks',
    async buildStart({ input }) {
      const games = Object.values(input).filter((file) => !isCollection(file));
      const entries = await Promise.all(games.map((file) => this.resolve(file)));
      atStart = await findStatic(
        this,
        entries.map(({ id }) => id),
        new Set(),
      );
    },
    /** Each solver gets its own copy of the search code, and the collection of the dialogs' code, to be a single file. */
    async resolveId(source, importer) {
      if (!atStart || !importer || atStart.has(importer)) return null;
      const owner = isCollection(importer) ? 'collection' : solverOf(importer);
      if (!owner) return null;
      const { id } = await this.resolve(source, importer);
      const isOwn = folderOf(id) === owner || (owner === 'collection' && isCollection(id));
      return atStart.has(id) || isOwn ? id : id.replace(/\.ts$/, `.for-${owner}.ts`);
    },
    load: (id) => (COPY.test(id) ? readFileSync(id.replace(COPY, '.ts'), 'utf8') : null),
    outputOptions: (options) => ({
      ...options,
      manualChunks: chunkOf,
      chunkFileNames: 'chunks/[name]-[hash].js',
    }),
    // The names of the chunks change with their contents, so those of an earlier build would stay.
    renderStart: ({ dir }) => rmSync(join(dir, 'chunks'), { recursive: true, force: true }),
    renderDynamicImport: () => ({ left: 'importChunk(', right: ')' }),
    intro: ({ dynamicImports }) => (dynamicImports.length > 0 ? IMPORT_CHUNK : ''),
    generateBundle(_, bundle) {
      checkImports(this, bundle);
    },
  };
}
