import { GAMES } from './scripts/games.js';
import { optionsOf } from './scripts/manifest-options.js';
import { partsOf } from './scripts/manifest-parts.js';

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** Base classes inside the package are not public, so nothing is said to come from one, or named as it does. */
function asOwn(key, value) {
  if (key === 'inheritedFrom') return undefined;
  return key === 'text' ? value.replace(/Types\['(\w+)'\]/g, '$1') : value;
}

// One after another, since TypeScript writes a union in the order in which it met the members.
const games = [];
for (const [game, title] of Object.entries(GAMES)) {
  const options = await optionsOf(game, `${title}Game`);
  games.push({ game, title, options, variant: (await import(`./dist/games/${game}/definition.js`))[game] });
}

const collectionOptions = await optionsOf('collection', 'SolitaireCollection');

const classNamed = (wanted, declarations) =>
  JSON.parse(
    JSON.stringify(
      declarations.find(({ name }) => name === wanted),
      asOwn,
    ),
  );

/** The base class documents what all games have, with `game` for the name of each. */
function elementOf({ game, title, options, variant }, declarations) {
  const [own, base] = [`${title}Game`, 'SolitaireElement'].map((name) => classNamed(name, declarations));
  const renamed = (item) => ({ ...item, name: item.name.replace('game-', `${game}-`) });
  return {
    ...own,
    superclass: { name: 'LitElement', package: 'lit' },
    tagName: `${game}-game`,
    customElement: true,
    members: [...options.members, ...base.members.filter(isPublic)],
    attributes: options.attributes,
    events: base.events
      .map(renamed)
      .map((event) => ({ ...event, type: { text: `${title}EventMap['${event.name}']` } })),
    slots: base.slots,
    cssParts: partsOf(variant, base.cssParts),
    cssStates: base.cssStates,
    cssProperties: base.cssProperties.map(renamed),
  };
}

function collectionOf(declarations) {
  const [own, base] = ['SolitaireCollection', 'CollectionElement'].map((name) =>
    classNamed(name, declarations),
  );
  const { cssProperties } = classNamed('SolitaireElement', declarations);
  const members = base.members.filter(isPublic);
  const game = Object.assign(
    members.find(({ name }) => name === 'game'),
    { attribute: 'game' },
  );
  return {
    ...own,
    superclass: { name: 'LitElement', package: 'lit' },
    tagName: 'solitaire-collection',
    customElement: true,
    members: [...collectionOptions.members, ...members],
    attributes: [
      { name: 'game', type: game.type, description: game.description, fieldName: 'game' },
      ...collectionOptions.attributes,
    ],
    events: base.events.map((event) => ({
      ...event,
      type: { text: `SolitaireCollectionEventMap['${event.name}']` },
    })),
    cssParts: base.cssParts,
    cssProperties: cssProperties.map((item) => ({ ...item, name: item.name.replace('game-', 'solitaire-') })),
  };
}

function modulesOf(game, element) {
  const declaration = { name: element.name, module: `dist/entries/${game}/element.js` };
  const classExport = { kind: 'js', name: element.name, declaration };
  return [
    { kind: 'javascript-module', path: declaration.module, declarations: [element], exports: [classExport] },
    {
      kind: 'javascript-module',
      path: `dist/entries/${game}/index.js`,
      declarations: [],
      exports: [classExport, { kind: 'custom-element-definition', name: element.tagName, declaration }],
    },
  ];
}

/** Keeps only what a page can use, under the paths of the package's own entries. */
const publicElementsOnly = {
  name: 'public-elements-only',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const declarations = manifest.modules.flatMap((module) => module.declarations);
    manifest.modules = [
      ...games.flatMap((entry) => modulesOf(entry.game, elementOf(entry, declarations))),
      ...modulesOf('collection', collectionOf(declarations)),
    ];
  },
};

export default {
  globs: ['src/{ui,collection}/element.ts', 'src/entries/*/element.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicElementsOnly],
};
