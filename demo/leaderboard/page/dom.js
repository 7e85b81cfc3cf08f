export const find = (selector) => document.querySelector(selector);

/** Wraps a listener so that a double click, or Enter held down, does its work once. */
export function oneAtATime(work) {
  let isBusy = false;
  return async (event) => {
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
