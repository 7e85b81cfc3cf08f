// The server's half of ../input.js.
import { PuppeteerInput } from './puppeteer-input.js';

export function inputCommands() {
  const inputs = new WeakMap();

  function inputFor({ browser, id }) {
    if (browser.input) return browser.input;
    const page = browser.getPage(id);
    if (!inputs.has(page)) inputs.set(page, new PuppeteerInput(page));
    return inputs.get(page);
  }

  const commands = new Map([
    ['perform-input', (input, steps) => input.perform(steps)],
    ['reset-input', (input) => input.reset()],
    ['accessibility-tree', (input, options) => input.accessibilityTree(options)],
  ]);

  return {
    name: 'input-commands',
    async executeCommand({ command, payload, session }) {
      if (!commands.has(command)) return undefined;
      // The runner takes an empty answer to mean that no plugin knows the command.
      return (await commands.get(command)(inputFor(session), payload)) ?? true;
    },
  };
}
