import type { Point } from '../../table/layout.js';

/** From a point of the viewport to the same on the board. */
export type Projection = (point: Point) => Point;

/** Where the corners of the board are seen. */
type Corners = Readonly<Record<'origin' | 'across' | 'down' | 'far', Point>>;

export function projection(
  { origin, across, down, far }: Corners,
  width: number,
  height: number,
): Projection {
  const sides = [across, down].flatMap(({ x, y }) => [x - origin.x, y - origin.y]);
  const { a, b, c, d, e, f } = new DOMMatrix([...sides, origin.x, origin.y]).inverse();
  const alongSides = ({ x, y }: Point) => ({ x: a * x + c * y + e, y: b * x + d * y + f });
  // The far corner is at (1, 1), except in perspective. Weighing by where it is takes that out.
  const corner = alongSides(far);
  return (point) => {
    const along = alongSides(point);
    const [x, y] = [along.x / corner.x, along.y / corner.y];
    const total = x + y - (along.x + along.y - 1) / (corner.x + corner.y - 1);
    return { x: (x / total) * width, y: (y / total) * height };
  };
}
