/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} selector */
export const findField = (selector) => /** @type {HTMLInputElement} */ (find(selector));

/** @param {string} selector */
export const findForm = (selector) => /** @type {HTMLFormElement} */ (find(selector));

/**
 * Wraps a listener so that a double click, or Enter held down, does its work once.
 * @param {() => unknown} work
 */
export function oneAtATime(work) {
  let isBusy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      await work();
    } finally {
      isBusy = false;
    }
  };
}
