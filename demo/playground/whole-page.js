// One HTML file with the scripts inside it, so that it works from any folder.
import { TAG, TITLE } from './game.js';
import { escapeHtml, markupFor, scriptsFor } from './snippet.js';

/** Stands in for whatever the owner's page waits for. */
const PLAY_BUTTON = `<button id="play" style="position: fixed; inset: 0; width: 6em; height: 3em; margin: auto">Play</button>
<script>
  // The table has "defer", and stays empty until this removes it.
  document.querySelector('#play').addEventListener('click', ({ target }) => {
    document.querySelector('${TAG}').removeAttribute('defer');
    target.remove();
  });
</script>
`;

/** The HTML parser acts on these even inside a script's strings, where `\x3C` means the same. */
const escapeScript = (code) => code.replace(/<(?=!--|\/?script)/gi, '\\x3C');

async function inlineScript({ file, url }) {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Error(`${file} could not be loaded.`);
  const code = (await response.text()).trim();
  return `<!-- ${file} -->\n<script>${escapeScript(code)}</script>`;
}

export async function wholePageFor(design) {
  const { attributes } = design;
  const scripts = await Promise.all(scriptsFor(attributes).map(inlineScript));
  return `<!doctype html>
<html lang="${attributes.lang ?? 'en'}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(attributes['deal-name'] ?? TITLE)}</title>
<style>
  body { margin: 0; }
  ${TAG} { height: 100svh; }
</style>
</head>
<body>
${markupFor(design)}
${'defer' in attributes ? PLAY_BUTTON : ''}
${scripts.join('\n')}
</body>
</html>
`;
}
