// The choices live in the address's fragment, where no `url-param` can clash with them. A reload
// keeps them. So does the game's Share link, which is built on the page's canonical link.
import { readAttributes, writeAttribute } from './attribute-controls.js';
import { GAME } from './game.js';
import { create } from './nodes.js';
import { PROPERTIES } from './properties.js';
import { WAYS } from './ways.js';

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

  /** A fragment without choices gives the form its first values. */
  fillForm() {
    const choices = new URLSearchParams(holdsChoices() ? location.hash.slice(1) : '');
    this.#form.reset();
    for (const [name, value] of choices) writeAttribute(this.#form, name, value);
    for (const { name } of PROPERTIES) this.#form.elements[name].value = choices.get(name) ?? '';
    if (Object.hasOwn(WAYS, choices.get('way'))) this.#form.elements.way.value = choices.get('way');
    this.#canonical.href = location.pathname + location.hash;
  }

  /** Notes what differs from the form's first values. */
  keep() {
    const first = this.#firstAttributes;
    const turnedOff = Object.keys(first).map((name) => [name, 'false']);
    const attributes = { ...Object.fromEntries(turnedOff), ...readAttributes(this.#form) };
    const properties = PROPERTIES.map(({ name }) => [name, this.#form.elements[name].value.trim()]);
    const way = this.#form.elements.way.value;
    const choices = new URLSearchParams([
      ...(GAME === 'klondike' ? [] : [['game', GAME]]),
      ...(way === 'script' ? [] : [['way', way]]),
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

/** A link within the page scrolls without a new address, which would lose the choices. */
export function setUpLinksWithinPage(nav) {
  nav.addEventListener('click', (event) => {
    const place = event.target.hash && document.querySelector(event.target.hash);
    if (!place) return;
    event.preventDefault();
    place.tabIndex = -1;
    place.scrollIntoView();
    place.focus({ preventScroll: true });
  });
}
