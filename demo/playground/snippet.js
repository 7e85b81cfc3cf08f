const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
const LONGEST_LINE = 44;

const escapeAttribute = (value) => value.replace(/[&"<>]/g, (character) => ENTITIES[character]);

/** Entities mean nothing in a style element. Only `</` could end it, and CSS reads `\/` as a slash. */
const escapeStyle = (value) => value.replaceAll('</', '<\\/');

function tag(attributes) {
  const written = attributes.map(([name, value]) => (value ? `${name}="${escapeAttribute(value)}"` : name));
  const oneLine = `<${['klondike-game', ...written].join(' ')}>`;
  const opening = oneLine.length > LONGEST_LINE ? `<klondike-game\n  ${written.join('\n  ')}\n>` : oneLine;
  return `${opening}</klondike-game>`;
}

function style(properties) {
  const declarations = properties.map(([name, value]) => `    ${name}: ${escapeStyle(value)};`);
  return properties.length ? ['<style>', '  klondike-game {', ...declarations, '  }', '</style>'] : [];
}

/** The HTML for a game with these attributes and custom properties, both as lists of `[name, value]`. */
export function snippetFor(attributes, properties) {
  const { lang } = Object.fromEntries(attributes);
  const files = ['klondike-game.min.js', ...(lang ? [`locales/${lang}.min.js`] : [])];
  const scripts = files.map((file) => `<script src="${file}"></script>`);
  return [...scripts, tag(attributes), ...style(properties)].join('\n');
}

export function setUpCopying(button, snippet, status) {
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(snippet.textContent);
      status.textContent = 'Copied';
    } catch {
      getSelection().selectAllChildren(snippet);
      status.textContent = 'Selected: copy it by hand';
    }
  });
}
