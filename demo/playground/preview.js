import { ALL_ATTRIBUTES } from './attributes.js';
import { TAG } from './game.js';
import { create } from './nodes.js';
import { PROPERTIES } from './properties.js';

/** The game beside the controls. */
export class Preview {
  #element;

  constructor(element) {
    this.#element = element;
    // Nothing is dealt until the first choices have been judged.
    element.setAttribute('defer', '');
  }

  /** The game on the table, if there is one. */
  get game() {
    return this.#element.game;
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
  }

  setProperties(properties) {
    for (const { name } of PROPERTIES) this.#element.style.setProperty(name, properties[name] ?? '');
  }

  /** Only a new element is rid of the player's games and settings. */
  renew() {
    const element = create(TAG, { class: this.#element.className, defer: true });
    this.#element.replaceWith(element);
    this.#element = element;
  }

  /** As for a first visit. */
  reset() {
    this.#element.clearStorage?.();
    this.renew();
  }
}
