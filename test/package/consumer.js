// A project outside the checkout that has installed the package, as a site owner's would.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT_ROOT } from '../../scripts/static-server.js';

const NOT_SOURCE = ['.git', 'coverage', 'dist', 'node_modules'];

function run(cwd, command, ...args) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, encoding: 'utf8' });
  if (status === 0) return stdout;
  throw new Error(`${command} ${args.join(' ')} failed:\n${error?.message ?? stdout + stderr}`);
}

/** Each turns a copy of the source, never yet built, into something `npm install` takes. */
export const ROUTES = {
  tarball(source) {
    symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(source, 'node_modules'), 'junction');
    run(source, 'npm', 'pack');
    const tarball = readdirSync(source).find((file) => file.endsWith('.tgz'));
    return join(source, tarball);
  },
  git(source) {
    const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
    run(source, 'git', 'init');
    run(source, 'git', 'add', '.');
    run(source, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Source');
    return `git+${pathToFileURL(source)}`;
  },
};

export class Consumer {
  #scratch = realpathSync(mkdtempSync(join(tmpdir(), 'klondike-consumer-')));
  folder = join(this.#scratch, 'site');

  install(route) {
    const source = join(this.#scratch, 'source');
    for (const name of readdirSync(PROJECT_ROOT).filter((name) => !NOT_SOURCE.includes(name))) {
      cpSync(join(PROJECT_ROOT, name), join(source, name), { recursive: true });
    }
    this.write('package.json', JSON.stringify({ private: true, type: 'module' }));
    run(this.folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', route(source));
  }

  /** Gives the consumer one of this project's development dependencies, without a download. */
  borrow(name) {
    const link = join(this.folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(PROJECT_ROOT, 'node_modules', name), link, 'junction');
  }

  /** The path of a file in the installed package. */
  installed(path) {
    return join(this.folder, 'node_modules/klondike-game', path);
  }

  write(name, text) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  node(...args) {
    return run(this.folder, process.execPath, ...args);
  }

  /** The value of an expression, which may `await`, in a fresh Node process. */
  evaluate(expression) {
    return JSON.parse(this.node('--input-type=module', '-e', `console.log(JSON.stringify(${expression}))`));
  }

  remove() {
    rmSync(this.#scratch, { recursive: true, force: true });
  }
}
