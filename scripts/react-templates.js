// The code of `klondike-game/react`. Each component has a file of its own, so that a bundler can leave out the others.
import { readFileSync } from 'node:fs';

/** The events in an element's doc comment, without their prefix. */
const eventsIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/@fires \w+-(\w+)/g)].map(([, name]) => name);

/** `beforemove` has the handler `onBeforeMove`. */
const handlerOf = (event) => `on${event.replace(/^.|(?<=^before)./g, (letter) => letter.toUpperCase())}`;

const handlerLines = (file, prefixes) =>
  eventsIn(file)
    .map(
      (event) => `  ${handlerOf(event)}: [${prefixes.map((prefix) => `'${prefix}-${event}'`).join(', ')}],`,
    )
    .join('\n');

export const gameComponent = ({ name, title }) => `
'use client';
import type { options } from '../../games/${name}/options.js';
import { componentFor, type Props } from '../../react/component.js';
import type { TagAttributes } from '../../ui/page-types.js';
import { ${title}Game as Element, type ${title}EventMap } from './index.js';

const EVENTS = {
${handlerLines('src/ui/element.ts', [name])}
} as const;

export type ${title}GameProps = Props<Element, TagAttributes<Element, typeof options>, typeof EVENTS, ${title}EventMap>;

/** The element that the component's \`ref\` gives. */
export type ${title}Game = Element;

/** A game of ${title} solitaire. */
export const ${title}Game = componentFor<Element, ${title}GameProps>('${title}Game', '${name}-game', Element, EVENTS);
`;

export const allComponents = (games) => `
'use client';
${games.map(({ name, title }) => `export { ${title}Game, type ${title}GameProps } from './${name}/react.js';`).join('\n')}
`;
