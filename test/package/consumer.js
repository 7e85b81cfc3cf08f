// A project outside the checkout that has installed the package, as a site owner's would.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PROJECT_ROOT } from '../../scripts/static-server.js';
import { packOnce } from './pack.js';
import { run } from './run.js';

export class Consumer {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'klondike-consumer-')));

  install() {
    this.write('package.json', JSON.stringify({ private: true, type: 'module' }));
    run(this.folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', packOnce());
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
    rmSync(this.folder, { recursive: true, force: true });
  }
}
