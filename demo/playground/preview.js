import { ALL_ATTRIBUTES } from './attributes.js';
import { IS_COLLECTION, TAG } from './game.js';
import { create } from './nodes.js';
import { PROPERTIES } from './properties.js';

/** Nothing starts until the first choices have been judged. The collection has no `defer`. */
const WAITING = IS_COLLECTION ? 'defer-hydration' : 'defer';

/** The game beside the controls. */
export class Preview {
  #element;

  constructor(element) {
    this.#element = element;
    element.setAttribute(WAITING, '');
  }

  /** The game on the table, if there is one. A snippet for the collection names no deal, so its games do not count. */
  get game() {
    return IS_COLLECTION ? null : this.#element.game;
  }

  /** The game on the table, once any search for a deal has ended. */
  async settledGame() {
    await customElements.whenDefined(TAG);
    await this.#element.updateComplete;
    return this.game;
  }

  setAttributes(attributes) {
    for (const { name } of ALL_ATTRIBUTES) {
      if (name in attributes) this.#element.setAttribute(name, attributes[name]);
      else this.#element.removeAttribute(name);
    }
    if (!(WAITING in attributes)) this.#element.removeAttribute(WAITING);
  }

  setProperties(properties) {
    for (const { name } of PROPERTIES) this.#element.style.setProperty(name, properties[name] ?? '');
  }

  /** Only a new element is rid of the player's games and settings. */
  renew() {
    const element = create(TAG, { class: this.#element.className, [WAITING]: true });
    this.#element.replaceWith(element);
    this.#element = element;
  }

  /** As for a first visit. */
  reset() {
    this.#element.clearStorage?.();
    this.renew();
  }
}
