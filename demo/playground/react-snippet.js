// @ts-check
import { COMPONENT } from './game.js';

/** @import { Design } from './ways.js' */

/** JSX reads entities inside quotes, so a text with anything unusual goes in braces. */
const PLAIN_TEXT = /^[\w .:/-]+$/;

/** The component's types want an array and an object for these. All other values may be written as in HTML. */
const NOT_TEXT = new Map(
  Object.entries({
    penalties: (/** @type {string} */ list) => (list === 'none' ? [] : list.split(' ')),
    strings: JSON.parse,
  }),
);

/** @param {[name: string, value: string]} attribute */
function prop([attribute, value]) {
  const name = attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  if (!value) return name;
  const parse = NOT_TEXT.get(name);
  if (parse) return `${name}={${JSON.stringify(parse(value))}}`;
  return PLAIN_TEXT.test(value) ? `${name}="${value}"` : `${name}={${JSON.stringify(value)}}`;
}

/** @param {Design} design */
export function reactSnippet({ attributes, properties }) {
  const declarations = Object.entries(properties).map(
    ([name, value]) => `  ${JSON.stringify(name)}: ${JSON.stringify(value)},`,
  );
  const lines = [
    ...Object.entries(attributes).map(prop),
    ...(declarations.length ? ['style={{', ...declarations, '}}'] : []),
    'onWin={({ detail }) => console.log(detail)}',
  ];
  return `"use client";
import { ${COMPONENT} } from "klondike-game/react";

export const Solitaire = () => (
  <${COMPONENT}
    ${lines.join('\n    ')}
  />
);`;
}
