// The attributes of a game's element, read from its table of options, for the manifest.
import ts from 'typescript';
import { attributeName } from '../dist/session/option.js';
import { GAMES } from './games.js';

const elementFileOf = (game) => `src/entries/${game}/element.ts`;

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options: compilerOptions } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const program = ts.createProgram([...Object.keys(GAMES), 'collection'].map(elementFileOf), compilerOptions);
const checker = program.getTypeChecker();

/** The type and the doc comment of each property of a class, as an editor would show them. */
function propertiesOf(file, className) {
  const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const element = checker.getDeclaredTypeOfSymbol(exports.find(({ name }) => name === className));
  const FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
  return (name) => {
    const property = element.getProperty(name);
    // Written out, the type of `strings` would list every key of every text.
    const text =
      name === 'strings'
        ? 'Partial<Texts>'
        : checker.typeToString(checker.getTypeOfSymbol(property), undefined, FORMAT);
    return {
      type: { text },
      description: ts.displayPartsToString(property.getDocumentationComment(checker)),
    };
  };
}

/** An empty text, list or object, null and false go without saying. */
function defaultOf(name, option) {
  const value = option.unwritten ?? option.parse(null, attributeName(name));
  return value && typeof value !== 'object' ? String(value) : undefined;
}

/** Needs the modules in dist, which hold the defaults. */
export async function optionsOf(game, className) {
  const file = game === 'collection' ? 'collection/attributes' : `games/${game}/options`;
  const { options } = await import(`../dist/${file}.js`);
  const describe = propertiesOf(elementFileOf(game), className);
  const entries = Object.entries(options).map(([name, option]) => ({
    name,
    attribute: attributeName(name),
    ...describe(name),
    default: defaultOf(name, option),
  }));
  return {
    members: entries.map((entry) => ({ kind: 'field', ...entry })),
    attributes: entries.map(({ name, attribute, ...rest }) => ({
      name: attribute,
      ...rest,
      fieldName: name,
    })),
  };
}
