import assert from 'node:assert/strict';
import { it } from 'node:test';
import ts from 'typescript';
import { shortNames } from '../../scripts/internal-names.js';

/** What pages use, and what is kept in storage. */
const ENTRIES = ['src/index.ts', 'src/play/stored.ts'];

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const program = ts.createProgram(ENTRIES, ts.parseJsonConfigFileContent(config, ts.sys, '.').options);
const checker = program.getTypeChecker();
const listed = Object.keys(shortNames());

const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules');

/** Every property name of the entries' exports, and of the types that those mention. */
function visibleNames() {
  const names = new Set();
  const seen = new Set();
  const visitSymbol = (symbol) => visit(checker.getTypeOfSymbol(symbol));

  function visit(type) {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(visit);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if (type.objectFlags & ts.ObjectFlags.Reference) checker.getTypeArguments(type).forEach(visit);
    for (const index of checker.getIndexInfosOfType(type)) visit(index.type);
    for (const property of type.getProperties()) {
      if (property.name.startsWith('#') || property.declarations?.every((node) => !isOurs(node))) continue;
      names.add(property.name);
      visitSymbol(property);
    }
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      const isPrivate =
        signature.declaration &&
        ts.getCombinedModifierFlags(signature.declaration) & ts.ModifierFlags.Private;
      if (!isPrivate) signature.parameters.forEach(visitSymbol);
      visit(signature.getReturnType());
    }
  }

  for (const entry of ENTRIES) {
    for (const alias of checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(entry)),
    )) {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      visitSymbol(symbol);
      visit(checker.getDeclaredTypeOfSymbol(symbol));
    }
  }
  return names;
}

/** The type whose property an identifier names, if it names one. */
function ownerOf(node) {
  const { parent } = node;
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
    return (parent.propertyName ?? parent.name) === node && checker.getTypeAtLocation(parent.parent);
  }
  if (parent.name !== node) return null;
  if (ts.isPropertyAccessExpression(parent)) return checker.getTypeAtLocation(parent.expression);
  return ts.isObjectLiteralExpression(parent.parent) && checker.getContextualType(parent.parent);
}

/** The names that are used on something that the source does not declare, such as a DOM node or a placeholder. */
function foreignNames() {
  const names = new Set();
  function scan(node) {
    const owner = ts.isIdentifier(node) && ownerOf(node);
    if (owner) {
      const type = checker.getApparentType(checker.getNonNullableType(owner));
      const found = (type.isUnion() ? type.types : [type]).flatMap(
        (member) => member.getProperty(node.text) ?? [],
      );
      if (found.length === 0 || !found.every(({ declarations }) => declarations?.every(isOurs)))
        names.add(node.text);
    }
    ts.forEachChild(node, scan);
  }
  program.getSourceFiles().filter(isOurs).forEach(scan);
  return names;
}

it('the script shortens no name that a page or storage sees', () => {
  const visible = visibleNames();
  assert.ok(['flipped', 'verdict', 'redoStops'].every((name) => visible.has(name)));
  assert.deepEqual(
    listed.filter((name) => visible.has(name)),
    [],
  );
});

it('the script shortens no name that the platform, Lit or a text knows', () => {
  const foreign = foreignNames();
  assert.ok(['clientWidth', 'requestUpdate', 'pile'].every((name) => foreign.has(name)));
  assert.deepEqual(
    listed.filter((name) => foreign.has(name)),
    [],
  );
});
