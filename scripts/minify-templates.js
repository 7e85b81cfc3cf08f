// The stock minifiers for Lit templates drop spaces between inline elements, empty attributes and
// the semicolon after a CSS value. The built script must render just as the source does, so markup
// only loses its indentation and needless quotes here; gzip makes the remaining spaces nearly free.
import { transformSync } from 'esbuild';
import { walk } from 'estree-walker';

const unindent = (text) => text.replace(/[ \t]*\r?\n[ \t\r\n]*/g, ' ');

const unquote = (text) => text.replace(/="([\w-]+)"(?=[ >])/g, '=$1').replace(/ >/g, '>');

const minifyMarkup = (parts) => parts.map((part) => unquote(unindent(part.replace(/<!--.*?-->/gs, ''))));

const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\*.*?\*\//gs;
const STRING_OR_PUNCTUATION = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')| *([{};,]) *|(:) +/g;

const trimCss = (text) =>
  unindent(text.replace(STRING_OR_COMMENT, '$1')).replace(STRING_OR_PUNCTUATION, '$1$2$3');

function minifyCss([sheet, ...rest]) {
  const { code, warnings } = transformSync(sheet, { loader: 'css', minify: true });
  if (rest.length > 0 || warnings.length > 0)
    throw new Error('A css template must be one whole style sheet.');
  return [trimCss(code.trim())];
}

const MINIFIERS = new Map([
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
  ['css', minifyCss],
]);

const toTemplateSource = (text) =>
  text
    .replace(/[\\`]|\$\{/g, '\\$&')
    .replace(/[^\0-\x7f]/gu, (character) => `\\u{${character.codePointAt(0).toString(16)}}`);

/** A Rollup plugin that shrinks `html`, `svg` and `css` templates. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  transform(source, id) {
    if (!id.endsWith('.ts')) return null;
    const edits = [];
    walk(this.parse(source), {
      enter(node) {
        const minify = node.type === 'TaggedTemplateExpression' && MINIFIERS.get(node.tag.name);
        if (!minify) return;
        const { quasis } = node.quasi;
        const parts = minify(quasis.map(({ value }) => value.cooked));
        edits.push(...quasis.map(({ start, end }, index) => ({ start, end, text: parts[index] })));
      },
    });
    const minified = edits
      .sort((a, b) => b.start - a.start)
      .reduce(
        (code, { start, end, text }) => code.slice(0, start) + toTemplateSource(text) + code.slice(end),
        source,
      );
    // With no values in the sheets, Lit's checks on them can be left out of the script.
    return minified.replace('import { css }', 'import { unsafeCSS as css }');
  },
});
