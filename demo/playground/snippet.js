import { SCRIPT, TAG } from './game.js';

const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
const LONGEST_LINE = 44;

export const escapeHtml = (value) => value.replace(/[&"<>]/g, (character) => ENTITIES[character]);

/** Entities mean nothing in a style element. Only `</` could end it, and CSS reads `\/` as a slash. */
const escapeStyle = (value) => value.replaceAll('</', '<\\/');

function tag(attributes) {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}="${escapeHtml(value)}"` : name,
  );
  const oneLine = `<${[TAG, ...written].join(' ')}>`;
  const opening = oneLine.length > LONGEST_LINE ? `<${TAG}\n  ${written.join('\n  ')}\n>` : oneLine;
  return `${opening}</${TAG}>`;
}

function style(properties) {
  const declarations = Object.entries(properties).map(
    ([name, value]) => `    ${name}: ${escapeStyle(value)};`,
  );
  return declarations.length ? ['<style>', `  ${TAG} {`, ...declarations, '  }', '</style>'] : [];
}

/**
 * The scripts that a game needs. A browser saves no folders, so each lies right beside the page.
 * @param {Record<string, string>} attributes
 */
export function scriptsFor({ lang }) {
  const paths = [SCRIPT, ...(lang ? [`locales/${lang}.min.js`] : [])];
  return paths.map((path) => ({ file: path.split('/').at(-1), url: `../dist/${path}` }));
}

/** The tag and its style, for attributes and custom properties by name. */
export const markupFor = ({ attributes, properties }) => [tag(attributes), ...style(properties)].join('\n');
