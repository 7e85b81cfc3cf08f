// Writes docs/reference.md from custom-elements.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const FILE = 'docs/reference.md';

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const [element, ...others] = modules.flatMap(({ declarations }) => declarations);
const collection = others.pop();

const code = (text) => (text ? `\`${text}\`` : '');
const row = (cells) =>
  `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;

const table = (headings, items, cellsOf) =>
  [row([...headings, 'Meaning']), row([...headings, ''].map(() => '---'))]
    .concat(items.map((item) => row([...cellsOf(item), item.description])))
    .join('\n');

const named = (heading, items) => table([heading], items, ({ name }) => [code(name)]);

/** The parts of a family share their description, and so their row. */
function families(parts) {
  return parts
    .filter((part, index) => part.description !== parts[index - 1]?.description)
    .map(({ name, description }) => {
      const last = parts.findLast((part) => part.description === description).name;
      return { name: last === name ? name : `${name}\` … \`${last}`, description };
    });
}

const call = ({ name, parameters = [] }) =>
  `${name}(${parameters.map((parameter) => parameter.name + (parameter.optional ? '?' : '')).join(', ')})`;

const propertiesOf = ({ members }) =>
  table(
    ['Property', 'Type'],
    members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
    ({ name, type }) => [code(name), code(type.text)],
  );

const methodsOf = ({ members }) =>
  table(
    ['Method', 'Returns'],
    members.filter(({ kind }) => kind === 'method'),
    (method) => [code(call(method)), code(method.return.type.text)],
  );

const [ofCollection, passedOn] = [true, false].map((isOwn) =>
  collection.attributes.filter(({ name }) => ['game', 'daily-mode'].includes(name) === isOwn),
);

/** Those of another game that Klondike lacks, or has with another meaning. */
const ownIn = (other, kind) =>
  other[kind].filter(({ name, description }) =>
    element[kind].every((item) => item.name !== name || item.description !== description),
  );

const ownAttributes = others.flatMap((other) =>
  ownIn(other, 'attributes').map((item) => ({ ...item, of: other })),
);
const klondikesOwn = element.attributes.filter((item) =>
  others.every(({ attributes }) =>
    attributes.every(({ name, description }) => name !== item.name || description !== item.description),
  ),
);
const ownParts = others
  .flatMap((other) => ownIn(other, 'cssParts'))
  .filter(
    ({ name }, index, all) =>
      !name.startsWith('pile-') && all.findIndex((part) => part.name === name) === index,
  );

const text = `# Reference

Everything that \`<${element.tagName}>\` offers a page, [what differs in the other games](#the-other-games), and [the collection](#the-collection). \`npm run build\` writes this page from
\`custom-elements.json\`, and that from the doc comments in \`src\`. The engine's functions are in
[Engine](engine.md), and the solver's in [Solver](solver.md).

## Attributes

Each has a property of the same name in camel case, which holds the page's value; \`settings\` has the values in
force. Choices are read without regard to case or spare spaces. A boolean is on when present, unless its value is
\`false\`. Removing or emptying any other attribute restores its default. A bad value counts as the default, with one
console warning and a \`klondike-error\`; a bad \`deal\` or \`setup-moves\` shows its message and deals nothing. If you
change several attributes together, only one new game is dealt.

${table(['Attribute', 'Default'], element.attributes, (item) => [code(item.name), code(item.default)])}

## Properties

These are read-only. \`await element.updateComplete\` waits for the deal.

${propertiesOf(element)}

## Methods

Except for \`setSettings\`, methods work even where the player is denied the same action. \`playMove\`, \`restart\`, \`hint\` and \`toRecord\` fail with
\`no-game\` before the first deal.

${methodsOf(element)}

## Events

All bubble and cross shadow roots. Events are delayed until the document is parsed, except
\`klondike-beforemove\`. Unless it says otherwise, \`detail\` is plain JSON that begins with
\`{ id, seed, rules, status, score, moveCount, elapsedMs }\`.

${named('Event', element.events)}

The \`code\` of a \`klondike-error\` is one of the [engine's](formats.md#errors-and-limits), \`bad-storage\` or
\`storage-refused\`.

## Slots

${named('Slot', element.slots)}

## Parts

${named('Part', families(element.cssParts))}

## States

For \`:state()\`.

${named('State', element.cssStates)}

## Custom properties

They work when set on the element or on any ancestor. [Theming](theming.md) has examples.

${table(['Property', 'Default'], element.cssProperties, (item) => [code(item.name), code(item.default)])}

## The other games

Each has all of the above [under its own name](configuring.md#several-games-on-a-page), except Klondike's ${new Intl.ListFormat('en').format(klondikesOwn.map(({ name }) => code(name)))}.
They have these of their own instead:

${table(['Tag', 'Attribute', 'Default'], ownAttributes, (item) => [code(item.of.tagName), code(item.name), code(item.default)])}

Their \`pile-…\` parts follow their notation, and they add these where they apply:

${named('Part', ownParts)}

## The collection

[\`<${collection.tagName}>\`](collection.md) passes \`daily-mode\` and these attributes on to each game that does not set its own:
${passedOn.map(({ name }) => code(name)).join(', ')}. Its home screen takes the \`--solitaire-…\` custom properties.

${table(['Attribute', 'Default'], ofCollection, (item) => [code(item.name), code(item.default)])}

${propertiesOf(collection)}

${methodsOf(collection)}

${named('Event', collection.events)}

${named('Part', collection.cssParts)}
`;

writeFileSync(FILE, await format(text, { ...(await resolveConfig(FILE)), filepath: FILE }));
