import type { Point } from '../../table/layout.js';

/** Converts viewport coordinates to board coordinates. */
export type Projection = (point: Point) => Point;

/** The viewport positions of the board's corners. */
type Corners = Readonly<Record<'origin' | 'across' | 'down' | 'far', Point>>;

export function projection(
  { origin, across, down, far }: Corners,
  width: number,
  height: number,
): Projection {
  const sides = [across, down].flatMap(({ x, y }) => [x - origin.x, y - origin.y]);
  const { a, b, c, d, e, f } = new DOMMatrix([...sides, origin.x, origin.y]).inverse();
  const alongSides = ({ x, y }: Point) => ({ x: a * x + c * y + e, y: b * x + d * y + f });
  // The far corner is at (1, 1) unless there is a perspective transform. Dividing by its position undoes the
  // perspective.
  const corner = alongSides(far);
  return (point) => {
    const along = alongSides(point);
    const [x, y] = [along.x / corner.x, along.y / corner.y];
    const total = x + y - (along.x + along.y - 1) / (corner.x + corner.y - 1);
    return { x: (x / total) * width, y: (y / total) * height };
  };
}
