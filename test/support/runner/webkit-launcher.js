import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../../scripts/static-server.js';
import { WebDriverInput } from './webdriver-input.js';

/** Runs tests in WebKitGTK, one page at a time. It has no headless mode, so it gets a virtual screen. */
export class WebKitLauncher {
  name = 'WebKit';
  type = 'webdriver';
  concurrency = 1;
  input = new WebDriverInput((...request) => this.#send(...request));

  #driverPath;
  #children = [];
  #address;
  #started;
  #activeSession;

  constructor(driverPath) {
    this.#driverPath = driverPath;
  }

  async startSession(id, url) {
    await (this.#started ??= this.#start());
    this.#activeSession = id;
    await this.input.reset();
    await this.#send('POST', '/url', { url });
  }

  async stopSession() {
    this.#activeSession = undefined;
    await this.#send('POST', '/url', { url: 'about:blank' });
    return {};
  }

  isActive(id) {
    return id === this.#activeSession;
  }

  getBrowserUrl() {
    return this.#send('GET', '/url');
  }

  async stop() {
    // The browser may be gone or stuck; its processes are ended either way.
    if (this.#address) await Promise.race([this.#send('DELETE', '').catch(() => {}), sleep(3000)]);
    this.#endChildren();
  }

  async #start() {
    process.once('exit', () => this.#endChildren());
    const screen = this.#spawn('Xvfb', [
      '-displayfd',
      '1',
      '-screen',
      '0',
      '2000x1400x24',
      '-nolisten',
      'tcp',
    ]);
    const [display] = await once(screen.stdout, 'data');
    const port = await freePort();
    this.#spawn(this.#driverPath, [`--port=${port}`], {
      DISPLAY: `:${Number(display)}`,
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      // The virtual screen has no GPU, and painting through an emulated one is slower.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    });
    this.#address = `http://127.0.0.1:${port}`;
    await this.#driverReady();
    const { sessionId } = await this.#send('POST', '/session', { capabilities: { alwaysMatch: {} } });
    this.#address += `/session/${sessionId}`;
  }

  async #driverReady() {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.#send('GET', '/status');
      } catch (cause) {
        if (attempt === 300) throw new Error('WebKitWebDriver did not start.', { cause });
        await sleep(100);
      }
    }
  }

  /** Each child leads a process group, so that ending the driver also ends the browser it opened. */
  #spawn(command, args, env) {
    const child = spawn(command, args, {
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
      env: { ...process.env, ...env },
    });
    child.stdout.resume();
    this.#children.push(child);
    return child;
  }

  #endChildren() {
    for (const child of this.#children.splice(0).reverse()) {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    }
  }

  async #send(method, path, body) {
    const response = await fetch(this.#address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${method} ${path}: ${value.error} ${value.message}`);
    return value;
  }
}
