// The code of `klondike-game/react`. Each component has a file of its own, so that a bundler can leave out the others.
import { readFileSync } from 'node:fs';

/** The events in an element's doc comment, without their prefix. */
const eventsIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/@fires \w+-(\w+)/g)].map(([, name]) => name);

/** `beforemove` has the handler `onBeforeMove`. */
const handlerOf = (event) => `on${event.replace(/^.|(?<=^before)./g, (letter) => letter.toUpperCase())}`;

/** The table from each handler to the types of its events. An element is `[its source file, its prefix]`. */
function eventTable(elements) {
  const table = {};
  for (const [file, prefix] of elements) {
    for (const event of eventsIn(file)) (table[handlerOf(event)] ??= []).push(`${prefix}-${event}`);
  }
  return `const EVENTS = ${JSON.stringify(table, null, 2)} as const;`;
}

const gameElement = (name) => ['src/ui/element.ts', name];

export const gameComponent = ({ name, title }) => `
'use client';
import type { options } from '../../games/${name}/options.js';
import { componentFor, type Props } from '../../react/component.js';
import type { TagAttributes } from '../../ui/page-types.js';
import { ${title}Game as Element, type ${title}EventMap } from './index.js';

${eventTable([gameElement(name)])}

export type ${title}GameProps = Props<Element, TagAttributes<Element, typeof options>, typeof EVENTS, ${title}EventMap>;

/** The element that the component's \`ref\` gives. */
export type ${title}Game = Element;

/** A game of ${title} solitaire. */
export const ${title}Game = componentFor<Element, ${title}GameProps>('${title}Game', '${name}-game', Element, EVENTS);
`;

/** The collection's handlers also get the events of all its built-in games. */
export const collectionComponent = (games) => `
'use client';
import type { options } from '../../collection/attributes.js';
import { componentFor, type Props } from '../../react/component.js';
import { withGameProp } from '../../react/game-prop.js';
import type { TagAttributes } from '../../ui/page-types.js';
${games.map(({ name, title }) => `import type { ${title}EventMap } from '../${name}/element.js';`).join('\n')}
import { SolitaireCollection as Element, type SolitaireCollectionEventMap } from './index.js';

${eventTable([['src/collection/element.ts', 'solitaire'], ...games.map(({ name }) => gameElement(name))])}

type Events = SolitaireCollectionEventMap & ${games.map(({ title }) => `${title}EventMap`).join(' & ')};
type Attributes = TagAttributes<Element, typeof options> & { game?: string | null };

export type SolitaireCollectionProps = Props<Element, Attributes, typeof EVENTS, Events>;

/** The element that the component's \`ref\` gives. */
export type SolitaireCollection = Element;

/** All the games, with a home screen, one set of settings and one profile. */
export const SolitaireCollection = withGameProp(
  componentFor<Element, SolitaireCollectionProps>('SolitaireCollection', 'solitaire-collection', Element, EVENTS),
);
`;

export const allComponents = (games) => `
'use client';
${games.map(({ name, title }) => `export { ${title}Game, type ${title}GameProps } from './${name}/react.js';`).join('\n')}
export { SolitaireCollection, type SolitaireCollectionProps } from './collection/react.js';
`;
