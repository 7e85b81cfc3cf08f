import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { compileScript, parse } from 'vue/compiler-sfc';

/** The one setting that docs/embedding.md asks of a Vue project. */
const compilerOptions = { isCustomElement: (tag) => tag === 'klondike-game' };

const vueFiles = (ssr) => ({
  name: 'vue',
  setup({ onLoad }) {
    onLoad({ filter: /\.vue$/ }, async ({ path }) => {
      const { descriptor } = parse(await readFile(path, 'utf8'), { templateParseOptions: compilerOptions });
      const templateOptions = { ssr, ssrCssVars: [], compilerOptions };
      return {
        contents: compileScript(descriptor, { id: 'app', inlineTemplate: true, templateOptions }).content,
      };
    });
  },
});

/** Development builds, since only they mount twice in strict mode and warn of a bad hydration. */
const DEVELOPMENT = {
  'process.env.NODE_ENV': '"development"',
  __VUE_OPTIONS_API__: 'false',
  __VUE_PROD_DEVTOOLS__: 'false',
  __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'true',
};

function bundle(consumer, name, options) {
  return build({
    entryPoints: [join(consumer.folder, `${name}.js`)],
    outfile: join(consumer.folder, `built/${name}.js`),
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    define: DEVELOPMENT,
    ...options,
  });
}

/** Writes the consumer's `<framework>-client.html` and, rendered by Node, `<framework>-server.html`. */
export async function buildApp(consumer, framework) {
  await bundle(consumer, `${framework}-client`, { plugins: [vueFiles(false)] });
  await bundle(consumer, `${framework}-server`, {
    plugins: [vueFiles(true)],
    platform: 'node',
    packages: 'external',
  });
  const contents = { client: '', server: consumer.node(`built/${framework}-server.js`) };
  for (const [renderer, html] of Object.entries(contents)) {
    consumer.write(
      `${framework}-${renderer}.html`,
      `<!doctype html><link rel="icon" href="data:,"><style>body { --klondike-move-duration: 0s }</style>
      <div id="app">${html}</div><script type="module" src="built/${framework}-client.js"></script>`,
    );
  }
}
