// The bar above the game. It speaks to the person who wrote the address, in English as the element's errors do.

const bar = document.querySelector<HTMLElement>('#problems')!;
const shown = new Set<string>();

bar.querySelector('button')!.addEventListener('click', () => (bar.hidden = true));

export function showProblem(message: string): void {
  if (shown.has(message)) return;
  shown.add(message);
  bar.querySelector('ul')!.append(Object.assign(document.createElement('li'), { textContent: message }));
  bar.hidden = false;
}
