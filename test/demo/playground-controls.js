import { onGame } from './browser.js';

async function reveal(page, selector) {
  const panel = await page.$eval(selector, (field) => field.closest('[role="tabpanel"]').id);
  await page.click(`[aria-controls="${panel}"]`);
}

export async function choose(page, name, value) {
  const selector = `[name="${name}"]${value ? `[value="${value}"]` : ''}`;
  await reveal(page, selector);
  await page.click(selector);
}

export async function type(page, name, text) {
  const selector = `[name="${name}"]`;
  await reveal(page, selector);
  await page.$eval(selector, (field) => (field.focus(), field.select()));
  await page.keyboard.sendCharacter(text);
  await page.keyboard.press('Tab');
}

export const attributesOf = (page) =>
  onGame(page, (game) =>
    Object.fromEntries(
      [...game.attributes]
        .filter(({ name }) => !['class', 'style'].includes(name))
        .map(({ name, value }) => [name, value]),
    ),
  );
