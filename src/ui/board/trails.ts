// The trails that cards leave in the cascade. They consist of thousands of images, so they use a canvas, not DOM
// nodes.
import type { Layout, Point, Room } from '../../table/layout.js';

/** An image of a card. It is drawn once and then copied many times. */
export type Stamp = HTMLCanvasElement;

type Context = CanvasRenderingContext2D;

/** These limit the canvas's memory. Sharper trails would not be worth the cost. */
const MAX_PIXEL_RATIO = 1.5;
const MAX_PIXELS = 2_000_000;

/** The width of a card in the units of its SVG drawing. */
const DRAWING_WIDTH = 100;

function paintBackground(
  context: Context,
  style: CSSStyleDeclaration,
  { cardWidth, cardHeight }: Layout,
): void {
  const border = parseFloat(style.borderTopWidth);
  const corner = style.borderTopLeftRadius;
  const radius = (parseFloat(corner) || 0) * (corner.includes('%') ? cardWidth / 100 : 1);
  context.roundRect(border / 2, border / 2, cardWidth - border, cardHeight - border, radius);
  // Paint white first, in case the card's background is an image with no colour.
  for (const color of ['#fff', style.backgroundColor]) {
    context.fillStyle = color;
    context.fill();
  }
  // Without an outline, the cards of a trail would merge into one shape.
  context.strokeStyle = border ? style.borderTopColor : '#0004';
  context.lineWidth = border || 1;
  context.stroke();
  // The second stroke darkens the outline. It replaces the shadow that separates real cards.
  context.stroke();
  context.clip();
}

function paintShape(context: Context, shape: SVGPathElement): void {
  const { fill, stroke, strokeWidth, strokeDasharray } = getComputedStyle(shape);
  const outline = new Path2D(shape.getAttribute('d')!);
  const group = shape.closest('g')?.transform.baseVal;
  context.save();
  for (const { matrix: m } of group ?? []) context.transform(m.a, m.b, m.c, m.d, m.e, m.f);
  if (fill !== 'none') {
    context.fillStyle = fill;
    context.fill(outline);
  }
  if (stroke !== 'none') {
    context.strokeStyle = stroke;
    context.lineWidth = parseFloat(strokeWidth);
    context.setLineDash(strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
    context.stroke(outline);
  }
  context.restore();
}

/** A canvas under the cards, as large as the board. */
export class Trails {
  readonly node: HTMLCanvasElement;

  readonly #layout: Layout;
  readonly #scale: number;

  constructor(board: HTMLElement, { width, height }: Room, layout: Layout) {
    this.#layout = layout;
    this.#scale = Math.min(devicePixelRatio, MAX_PIXEL_RATIO, Math.sqrt(MAX_PIXELS / (width * height)));
    this.node = this.#canvas(width, height);
    this.node.className = 'trails';
    this.node.setAttribute('aria-hidden', 'true');
    board.append(this.node);
  }

  /** Draws the card from its computed styles, so that the stamp has the host page's colours and corners. */
  stampOf(card: HTMLElement): Stamp {
    const { cardWidth, cardHeight } = this.#layout;
    const stamp = this.#canvas(cardWidth, cardHeight);
    const context = stamp.getContext('2d');
    if (!context) return stamp;
    context.scale(this.#scale, this.#scale);
    paintBackground(context, getComputedStyle(card), this.#layout);
    const drawing = card.querySelector('svg');
    if (!drawing || getComputedStyle(drawing).display === 'none') return stamp;
    context.scale(cardWidth / DRAWING_WIDTH, cardWidth / DRAWING_WIDTH);
    context.lineCap = 'round';
    context.lineJoin = 'round';
    for (const shape of drawing.querySelectorAll('path')) paintShape(context, shape);
    return stamp;
  }

  /** The position is rounded to whole pixels, which keeps the image sharp and the copy fast. */
  print(stamp: Stamp, { x, y }: Point): void {
    this.node.getContext('2d')?.drawImage(stamp, Math.round(x * this.#scale), Math.round(y * this.#scale));
  }

  remove(): void {
    this.node.remove();
    // Safari is slow to free the memory of a canvas unless its size is set to zero.
    this.node.width = 0;
  }

  #canvas(width: number, height: number): HTMLCanvasElement {
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(width * this.#scale);
    canvas.height = Math.ceil(height * this.#scale);
    return canvas;
  }
}
