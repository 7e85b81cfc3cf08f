import { optionsOf } from './scripts/manifest-options.js';

const TAG = 'klondike-game';
const CLASS = { name: 'KlondikeGame', module: 'dist/games/klondike/element.js' };
const OPTIONS = await optionsOf('klondike', CLASS.name);

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** Base classes inside the package are not public, so nothing is said to come from one, or named as it does. */
function asOwn(key, value) {
  if (key === 'inheritedFrom') return undefined;
  return key === 'text' ? value.replace(/Types\['(\w+)'\]/g, '$1') : value;
}

const [RANKS, SUITS] = [[...'a23456789tjqk'], [...'cdhs']];

/** The source documents one part of each family, and the manifest lists them all. */
const PART_FAMILIES = {
  button:
    'new restart undo redo hint finish pause rewind settings rules stats share help calendar review tutorial fullscreen more close back'.split(
      ' ',
    ),
  pile: ['s', 'w', ...SUITS.map((suit) => `f${suit}`), ...[...'1234567'].map((number) => `t${number}`)],
  suit: SUITS,
  rank: RANKS,
  card: SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)),
};

function withItsFamily(part) {
  const [family, example] = part.name.split('-');
  const members = example && PART_FAMILIES[family];
  return members ? members.map((member) => ({ ...part, name: `${family}-${member}` })) : part;
}

/** Keeps only what a page can use, under the paths of the package's own entries. */
const publicElementOnly = {
  name: 'public-element-only',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const found = manifest.modules
      .flatMap(({ declarations }) => declarations)
      .find(({ name }) => name === CLASS.name);
    const element = {
      ...JSON.parse(JSON.stringify(found, asOwn)),
      superclass: { name: 'LitElement', package: 'lit' },
      tagName: TAG,
      customElement: true,
    };
    element.members = [...OPTIONS.members, ...element.members.filter(isPublic)];
    element.attributes = OPTIONS.attributes;
    element.cssParts = element.cssParts.flatMap(withItsFamily);
    for (const event of element.events) event.type = { text: `KlondikeEventMap['${event.name}']` };
    const classExport = { kind: 'js', name: CLASS.name, declaration: CLASS };
    manifest.modules = [
      { kind: 'javascript-module', path: CLASS.module, declarations: [element], exports: [classExport] },
      {
        kind: 'javascript-module',
        path: 'dist/index.js',
        declarations: [],
        exports: [classExport, { kind: 'custom-element-definition', name: TAG, declaration: CLASS }],
      },
    ];
  },
};

export default {
  globs: ['src/ui/element.ts', 'src/games/*/element.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicElementOnly],
};
