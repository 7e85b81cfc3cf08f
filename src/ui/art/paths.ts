/** A path and the ink that paints it: class names from inks.ts. */
export type Layer = [ink: string, path: string];

function transformed(path: string, x: number, y: number, scaleX: number, scaleY: number): string {
  let result = '';
  let isY = false;
  for (const token of path.match(/[A-Z]|-?[\d.]+/g) ?? []) {
    if (token >= 'A') {
      result += token;
      isY = token === 'V';
    } else {
      result += `${Math.round((isY ? y + +token * scaleY : x + +token * scaleX) * 100) / 100} `;
      isY = !isY;
    }
  }
  return result;
}

/** Placed paths are cached, because cards of the same rank or suit share most of their shapes. */
const placed = new Map<string, string>();

/**
 * Scales a path about its origin, then moves that origin to x, y. Placed paths can be joined, so
 * that ten pips cost one DOM node. Takes absolute commands only, one number for H and V, and no arcs.
 */
export function place(path: string, x: number, y: number, scaleX = 1, scaleY = scaleX): string {
  const key = [x, y, scaleX, scaleY, path].join();
  if (!placed.has(key)) placed.set(key, transformed(path, x, y, scaleX, scaleY));
  return placed.get(key)!;
}

export const mirrored = (path: string) => place(path, 0, 0, -1, 1);

/** A shape and its mirror image across x = 0. */
export const pair = (path: string) => path + mirrored(path);

/** A shape and its copy on the other end of a card whose centre is x, y. */
export const doubleEnded = (path: string, x = 50, y = 70) => path + place(path, 2 * x, 2 * y, -1);

export function shape(
  tag: string,
  attributes: Record<string, string>,
  children: SVGElement[] = [],
): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const paint = (layers: Layer[]) => layers.map(([ink, path]) => shape('path', { class: ink, d: path }));
