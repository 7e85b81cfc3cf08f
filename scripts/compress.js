// The last steps of a classic script: all that makes it smaller once it is one file.
import { walk } from 'estree-walker';
import { minify as oxc } from 'oxc-minify';
import { minify as terser } from 'terser';

/** Lit's own private names, but for those ending in `$`, by which its copies know each other's values. */
const LIT_PRIVATE = /^_\$\w+$/;

/** The style sheets' own custom properties, which begin with `--_`. */
function shortenCustomProperties(code) {
  const own = /--_[a-z-]+/g;
  const names = [...new Set(code.match(own))];
  return code.replace(own, (name) => `--_${names.indexOf(name).toString(36)}`);
}

/**
 * Gzip gains from one way of saying a thing, so the modules' functions become arrows like the rest.
 * They are then no longer hoisted: one that is used too early fails as soon as the script loads.
 */
function asArrows(code, ast) {
  let modules = [];
  walk(ast, {
    enter({ type, body }) {
      if (type === 'BlockStatement' && body.length > modules.length) modules = body;
    },
  });
  return modules
    .filter(({ type, generator }) => type === 'FunctionDeclaration' && !generator)
    .reduceRight((text, { start, end, id, body, async }) => {
      const arrow = `${async ? 'async' : ''}${code.slice(id.end, body.start)}=>${code.slice(body.start, end)}`;
      return `${text.slice(0, start)}let ${id.name}=${arrow};${text.slice(end)}`;
    }, code);
}

/** Renames the two-letter variables, in order, with the commonest letters. Gzip pays dearly for capitals. */
function inCommonLetters(code, ast) {
  const letters = [...'etnriaosclpdufmhgvbykwxjqz'];
  const pairs = letters.flatMap((second) => letters.slice(0, 19).map((first) => first + second));
  const free = pairs.filter((pair) => !['do', 'if', 'in', 'of'].includes(pair));
  const uses = [];
  walk(ast, {
    enter(node, parent, role) {
      const isPropertyName = (role === 'key' || role === 'property') && !parent.computed;
      if (node.type === 'Identifier' && node.name.length === 2 && !isPropertyName) uses.push([node, parent]);
    },
  });
  uses.sort(([a], [b]) => a.start - b.start);
  const names = [...new Set(uses.map(([{ name }]) => name))];
  if (names.length > free.length || uses.some(([, parent]) => parent.shorthand)) {
    throw new Error('The two-letter variables cannot be renamed in place.');
  }
  const characters = code.split('');
  for (const [{ name, start }] of uses) characters.splice(start, 2, ...free[names.indexOf(name)]);
  return characters.join('');
}

async function throughOxc(code) {
  const result = await oxc('script.js', code, { compress: { target: 'es2022' } });
  if (result.errors.length > 0) throw new Error(result.errors[0].message);
  return result.code;
}

/** A Rollup plugin. Each of the two minifiers finds savings that the other leaves. */
export const compress = (preamble) => ({
  name: 'compress',
  async renderChunk(source) {
    const mangle = { properties: { regex: LIT_PRIVATE } };
    const { code: first } = await terser(source, { ecma: 2022, compress: { passes: 2 }, mangle });
    const second = await throughOxc(await throughOxc(asArrows(first, this.parse(first))));
    // ASCII reads the same whatever encoding the host page declares.
    const format = { ascii_only: true, comments: false, preamble };
    const last = {
      passes: 2,
      lhs_constants: false,
      unsafe_arrows: true,
      pure_getters: true,
      keep_fargs: false,
    };
    const { code } = await terser(second, { ecma: 2022, compress: last, mangle: false, format });
    return shortenCustomProperties(inCommonLetters(code, this.parse(code)));
  },
});
