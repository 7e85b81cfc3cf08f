// The choices live in the address's fragment, where no `url-param` can clash with them. A reload
// keeps them. So does the game's Share link, which is built on the page's canonical link.
import { readAttributes, writeAttribute } from './attribute-controls.js';
import { GAME } from './game.js';
import { create } from './nodes.js';
import { PROPERTIES } from './properties.js';

const holdsChoices = () => location.hash.includes('=');

export class Address {
  #form;
  #firstAttributes;
  #canonical = document.head.appendChild(create('link', { rel: 'canonical' }));

  /** The form must still be as it was drawn. */
  constructor(form) {
    this.#form = form;
    this.#firstAttributes = readAttributes(form);
  }

  /** False when the fragment is only a place on the page. */
  fillForm() {
    if (!holdsChoices()) return false;
    const choices = new URLSearchParams(location.hash.slice(1));
    this.#form.reset();
    for (const [name, value] of choices) writeAttribute(this.#form, name, value);
    for (const { name } of PROPERTIES) this.#form.elements[name].value = choices.get(name) ?? '';
    this.#canonical.href = location.pathname + location.hash;
    return true;
  }

  /** Notes what differs from the form's first values. */
  keep() {
    const first = this.#firstAttributes;
    const turnedOff = Object.keys(first).map((name) => [name, 'false']);
    const attributes = { ...Object.fromEntries(turnedOff), ...readAttributes(this.#form) };
    const properties = PROPERTIES.map(({ name }) => [name, this.#form.elements[name].value.trim()]);
    const choices = new URLSearchParams([
      ...(GAME === 'klondike' ? [] : [['game', GAME]]),
      ...Object.entries(attributes).filter(([name, value]) => value !== first[name]),
      ...properties.filter(([, value]) => value),
    ]).toString();
    const url = new URL(location.href);
    if (choices || holdsChoices()) url.hash = choices;
    history.replaceState(null, '', url);
    this.#canonical.href = url.pathname + url.hash;
  }

  /** On a reload, a shared deal would win over what has been chosen since. */
  dropSharedDeal() {
    history.replaceState(null, '', location.pathname + location.hash);
  }
}
