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

/** The base class documents what all games have, with `game` for the name of each. */
function elementOf({ game, title, options, variant }, declarations) {
  const [own, base] = [`${title}Game`, 'SolitaireElement'].map((wanted) =>
    JSON.parse(
      JSON.stringify(
        declarations.find(({ name }) => name === wanted),
        asOwn,
      ),
    ),
  );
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
    manifest.modules = games.flatMap((entry) => modulesOf(entry.game, elementOf(entry, declarations)));
  },
};

export default {
  globs: ['src/ui/element.ts', 'src/entries/*/element.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicElementsOnly],
};
