/** A path and the ink that paints it: class names from inks.ts. */
export type Layer = [ink: string, path: string];

/**
 * Scales a path about its origin, then moves that origin to x, y. Placed paths can be joined, so
 * that ten pips cost one DOM node. Takes absolute commands only, and no arcs.
 */
export function place(path: string, x: number, y: number, scaleX = 1, scaleY = scaleX): string {
  return path.replace(/([A-Z])([^A-Z]*)/g, (_, command: string, values: string) => {
    const placed = values.match(/-?[\d.]+/g)?.map((value, index) => {
      const isY = command === 'V' || index % 2;
      return Math.round((isY ? y + +value * scaleY : x + +value * scaleX) * 100) / 100;
    });
    return command + (placed?.join(' ') ?? '');
  });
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
